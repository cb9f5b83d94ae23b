import { PRESET_IDS } from '../../lab/loops.ts';
import { MACHINES } from '../../lab/machines/index.ts';
import { MODEL_NAMES, PRESETS } from '../../loop/index.ts';

export const LOOP_HELP = `Models: ${MODEL_NAMES.join(', ')}

Classic presets, which --model takes too:
${listed(PRESET_IDS.map((id) => ({ id, summary: PRESETS[id].summary })))}`;

export const MACHINE_HELP = `Machines:
${listed(MACHINES)}
  or the path of a machine file, or of a capture whose frame times are replayed.`;

function listed(items: readonly { id: string; summary: string }[]): string {
  const width = Math.max(...items.map(({ id }) => id.length)) + 2;
  return items.map(({ id, summary }) => `  ${id.padEnd(width)}${summary}`).join('\n');
}
