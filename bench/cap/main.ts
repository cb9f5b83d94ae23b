// What a cap costs in a real browser, and how exact it is: asleep, and letting callbacks pass.
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { printJson, printTable } from '../../src/cli/output.ts';
import { mean, sum } from '../../src/common/statistics.ts';
import { openElectron, openFirefox } from './browsers.ts';
import type { Report, Trial } from './page.ts';

const { values: flags } = parseArgs({
  options: {
    hz: { type: 'string', default: '144' },
    cap: { type: 'string', multiple: true, default: ['24'] },
    rounds: { type: 'string', default: '3' },
    draw: { type: 'boolean', default: false },
    firefox: { type: 'string' },
    json: { type: 'boolean', default: false },
  },
});
const hz = Number(flags.hz);
const WAYS = ['passing', 'loop', 'capFrames'] as const;
/** A page that is silent for this long has failed. */
const PATIENCE_MS = 30_000;

const [script] = buildSync({
  entryPoints: [join(import.meta.dirname, 'page.ts')],
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;

const page = new EventEmitter();
const server = createServer(async (request, response) => {
  if (request.url === '/trial') {
    page.emit('ready', response);
  } else if (request.url === '/report') {
    const report = (await json(request)) as Report;
    page.emit(report.event, report);
    response.end();
  } else {
    response.setHeader('content-type', 'text/html');
    response.end(`<body><script type="module">${script?.text}</script>`);
  }
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const hear = (event: string) => once(page, event, { signal: AbortSignal.timeout(PATIENCE_MS) });

let ready = hear('ready');
const browser = await (flags.firefox ? openFirefox(url, flags.firefox, hz) : openElectron(url));

async function measure(trial: Trial) {
  const [response] = await ready;
  ready = hear('ready');
  response.end(JSON.stringify(trial));
  await hear('warm');
  const [cpuBeforeMs, startMs] = [await browser.cpuTimeMs(), performance.now()];
  const [{ timesMs, callbacks }] = await hear('done');
  const cpuMs = ((await browser.cpuTimeMs()) ?? Number.NaN) - (cpuBeforeMs ?? Number.NaN);
  const intervalsMs = (timesMs as number[])
    .slice(1)
    .map((timeMs, index) => timeMs - timesMs[index]);
  return { intervalsMs, callbacks, cpuPercent: (100 * cpuMs) / (performance.now() - startMs) };
}

const cases = flags.cap.flatMap((cap) =>
  WAYS.map((way) => ({
    trial: { way, maxFps: Number(cap), draws: flags.draw },
    runs: [] as Awaited<ReturnType<typeof measure>>[],
  })),
);
try {
  for (let round = 0; round < Number(flags.rounds); round++) {
    console.error(`Round ${round + 1} of ${flags.rounds}`);
    for (const { trial, runs } of round % 2 === 0 ? cases : cases.toReversed()) {
      runs.push(await measure(trial));
    }
  }
  await ready;
} finally {
  await browser.close();
  server.close().closeAllConnections();
}

const rows = cases.map(({ trial: { way, maxFps }, runs }) => {
  const intervalsMs = runs.flatMap((run) => run.intervalsMs);
  const isUneven = (ms: number) => Math.abs(Math.round((ms * hz) / 1000) - hz / maxFps) >= 1;
  return {
    maxFps,
    way,
    fps: 1000 / mean(intervalsMs),
    intervals: intervalsMs.length,
    uneven: intervalsMs.filter(isUneven).length,
    callbacksPerFrame: sum(runs.map((run) => run.callbacks)) / (intervalsMs.length + runs.length),
    cpuPercent: mean(runs.map((run) => run.cpuPercent)),
  };
});

const figure = (value: number, digits: number) =>
  Number.isNaN(value) ? 'unavailable' : value.toFixed(digits);
if (flags.json) {
  printJson(rows);
} else {
  printTable(
    ['Way', 'Cap', 'FPS', 'Uneven', 'Callbacks a frame', 'CPU, %', 'CPU / passing'],
    rows.map((row) => {
      const passing = rows.find(({ maxFps }) => maxFps === row.maxFps) ?? row;
      return [
        row.way,
        `${row.maxFps}`,
        figure(row.fps, 3),
        `${row.uneven} of ${row.intervals}`,
        figure(row.callbacksPerFrame, 2),
        figure(row.cpuPercent, 1),
        figure(row.cpuPercent / passing.cpuPercent, 2),
      ];
    }),
  );
}
