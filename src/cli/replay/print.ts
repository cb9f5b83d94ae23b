import { problemLists } from '../../game/traffic.ts';
import { describeFps, describeSpeed } from '../../replay/film.ts';
import type { FilmedGame } from '../../replay/replay.ts';
import { printable, printJson } from '../output.ts';

interface SavedClip {
  file: string;
  bytes: number;
}

export function printReplay(replay: FilmedGame, saved: SavedClip, isJson?: boolean): void {
  const { films, seconds, problems, notes } = replay;
  for (const note of notes) console.error(printable(note));
  for (const { heading, items } of problemLists(problems)) {
    for (const line of [heading, ...items.map((item) => `  ${item}`)])
      console.error(printable(line));
  }
  const [{ fromMs = 0, toMs = 0 } = {}] = films;
  const panes = films.map(({ title, fps, speed, stopped }) => ({
    title,
    fps: rounded(fps),
    gameSpeed: rounded(speed),
    stopped,
  }));
  if (isJson) {
    printJson({ ...saved, fromMs, toMs, panes });
    return;
  }
  for (const { title, fps, gameSpeed, stopped } of panes) {
    const ending = stopped ? `. It ends early: ${stopped}` : '';
    console.log(printable(`${title}: ${describeFps(fps)}, ${describeSpeed(gameSpeed)}${ending}`));
  }
  const isPart = toMs - fromMs < 1000 * seconds;
  const length = isPart
    ? `${fromMs / 1000} to ${toMs / 1000} s of ${seconds} s (--at chooses another part)`
    : `${seconds} s`;
  const size = `${(saved.bytes / 1e6).toFixed(2)} MB`;
  console.log(printable(`Saved ${saved.file}: ${length}, ${size}. Figures are simulated.`));
}

function rounded(value: number | null): number | null {
  return value && Number(value.toFixed(3));
}
