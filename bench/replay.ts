// Times `looplab replay` beside `looplab check`, as users run them.
// npm run bench:replay [-- GAME...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/run.js';
import { CLIP_FORMATS } from '../src/replay/clip/format.ts';
import { timedCheck } from './built-cli.ts';

const OWN_GAMES = ['src/game/samples/runner.html', 'tests/e2e/games/dom-wrong.html'];
/** The target is for 5 s, and a clip with no flags is as long as its input. */
const CASES = [
  ...CLIP_FORMATS.map((format) => ({ format, flags: ['--seconds', '5'] })),
  { format: 'webm', flags: [] },
];

/** The panes are ready when the command starts to encode them. */
async function timedReplay(
  game: string,
  out: string,
  flags: string[],
): Promise<Record<string, number>> {
  const args = [join(ROOT, 'dist/cli/looplab.js'), 'replay', game, ...flags, '--out', out];
  const startMs = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let readyMs = NaN;
  child.stderr.on('data', (text) => {
    if (String(text).includes('Encoding')) readyMs = performance.now() - startMs;
  });
  await once(child, 'close');
  return { readyMs, savedMs: performance.now() - startMs, bytes: statSync(out).size };
}

const folder = mkdtempSync(join(tmpdir(), 'looplab-'));
const named = process.argv.slice(2);
const rows = [];
for (const game of named.length > 0 ? named : OWN_GAMES) {
  const { tookMs } = await timedCheck(ROOT, [game]);
  for (const { format, flags } of CASES) {
    const { readyMs, savedMs, bytes } = await timedReplay(
      game,
      join(folder, `clip.${format}`),
      flags,
    );
    rows.push({
      game,
      format,
      flags: flags.join(' ') || 'none',
      'check (s)': (tookMs / 1000).toFixed(1),
      'ready ÷ check': (readyMs / tookMs).toFixed(2),
      'saved ÷ check': (savedMs / tookMs).toFixed(2),
      MB: (bytes / 1e6).toFixed(2),
    });
  }
}
rmSync(folder, { recursive: true });
console.table(rows);
