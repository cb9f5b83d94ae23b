// What a frame cap saves: presses "Measure savings" in the real app, and reads what it exports.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sampleUsage } from '../src/bridge/power.ts';
import type { Costs } from '../src/profile/savings/costs.ts';
import type { Cost } from '../src/profile/savings/result.ts';
import { cpuPercent, type UsageSample } from '../src/profile/savings/rounds.ts';
import { type SweepSetting, settingName } from '../src/profile/savings/wording.ts';
import type { App } from '../tests/e2e/app.ts';
import { showScreen } from '../tests/e2e/show-screen.ts';
import { prepareApp, withApp } from './electron.ts';
import { treeCpuMs } from './kernel.ts';

/** The most CPU that each setting may use, as a share of the CPU at 60 FPS. */
const TARGETS: Record<string, number> = { 30: 0.6, 15: 0.35, idle: 0.02 };
/** Below this, the 60 FPS cap was not what set the rate, and the shares mean little. */
const REACHED_FPS = 58;
const OS_CHECK_MS = 10_000;

const flag = { type: 'boolean' } as const;
const { values: flags } = parseArgs({
  options: { json: flag, 'no-build': flag, 'check-os': flag },
});

prepareApp();
await withApp(async (app) => {
  await showScreen(app.page, 'Power');
  const { rows } = await measureSavings(app);
  if (flags.json) console.log(JSON.stringify(rows.map(toJson), null, 2));
  judge(rows, flags.json ? console.error : console.log);
  if (flags['check-os']) await checkAgainstLinux(app);
});

async function measureSavings({
  page,
  userDataDir,
  stubSaveDialog,
}: App): Promise<Costs<SweepSetting>> {
  await page.getByRole('button', { name: 'Measure savings' }).click();
  // Playwright's own waits poll the page, and that CPU would be counted.
  await page.getByRole('progressbar').evaluate(
    (bar) =>
      new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => bar.isConnected || resolve());
        observer.observe(document.body, { childList: true, subtree: true });
      }),
  );
  const path = join(userDataDir, 'savings.json');
  await stubSaveDialog(path);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByText('Saved savings.json').waitFor();
  return JSON.parse(readFileSync(path, 'utf8'));
}

function toJson({ setting, fps, cpuPercent: cpu }: Cost<SweepSetting>): object {
  const round = (value: number): number => Number(value.toFixed(2));
  const cpuRange = [round(cpu.min), round(cpu.max)];
  return { setting, fps: round(fps), cpuPercent: round(cpu.median), cpuRange };
}

/** Prints each setting against its target, and fails the run if one is missed. */
function judge(rows: Cost<SweepSetting>[], print: (line: string) => void): void {
  const base = rows.find(({ setting }) => setting === 60);
  if (!base) throw new Error('The sweep has no run at 60 FPS.');
  for (const { setting, fps, cpuPercent: cpu } of rows) {
    const share = cpu.median / base.cpuPercent.median;
    const target = TARGETS[setting];
    const missed = target !== undefined && share > target;
    if (missed) process.exitCode = 1;
    const columns = [
      settingName(setting).padEnd(10),
      `${fps.toFixed(1)} FPS`.padStart(9),
      `${cpu.median.toFixed(1)}% CPU`.padStart(10),
      `(${cpu.min.toFixed(1)}-${cpu.max.toFixed(1)})`.padEnd(13),
      `${share.toFixed(3)} of 60 FPS`,
      target === undefined ? '' : `${missed ? 'MISSES' : 'meets'} ${target}`,
    ];
    print(columns.join('  ').trimEnd());
  }
  if (base.fps < REACHED_FPS) print('This computer did not reach 60 FPS. Is it busy?');
}

/** Sets the app's figure for the running scene beside the kernel's, for its whole process tree. */
async function checkAgainstLinux({ page, electron }: App): Promise<void> {
  const read = async (): Promise<[own: UsageSample, kernel: UsageSample]> => {
    const answer = await page.evaluate((name) => looplab.call(name, undefined), sampleUsage.name);
    if (!answer.ok) throw new Error(answer.message);
    const own = answer.value as UsageSample;
    return [own, { ...own, timeMs: performance.now(), cpuMs: treeCpuMs(electron.process().pid) }];
  };
  const from = await read();
  await sleep(OS_CHECK_MS);
  const to = await read();
  const [own, kernel] = [cpuPercent(from[0], to[0]), cpuPercent(from[1], to[1])];
  console.error(`CPU by the app: ${own.toFixed(1)}%. By /proc: ${kernel.toFixed(1)}%.`);
}
