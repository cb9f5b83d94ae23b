import { realpathSync } from 'node:fs';
import { InputError } from '../../common/input-error.ts';
import type { Fix, Patch } from '../../fix/fix.ts';
import { diffFor } from '../../fix/patch.ts';
import { WAYS } from '../../fix/ways/index.ts';
import { writeChanges } from '../../fix/write.ts';
import { EXIT } from '../exit.ts';
import { jsonText, printable, shared } from '../output.ts';

interface Options {
  write?: boolean;
  json?: boolean;
}

const UNPATCHED = {
  independent: { lead: 'No patch is needed.', status: EXIT.ok },
  dependent: { lead: 'No patch could be proved.', status: EXIT.failed },
  inconclusive: {
    lead: 'The check is inconclusive, so there is no patch.',
    status: EXIT.inconclusive,
  },
};

/** Standard output holds the diff alone. */
function say(text: string = ''): void {
  for (const line of text.split(/\r?\n/)) console.error(printable(line));
}

/** Prints a fix, applies it if asked to, and sets the exit status. */
export async function deliverFix(fix: Fix, options: Options): Promise<void> {
  const { judgement, patch, rejected } = fix;
  say();
  say(`${judgement.verdict}: ${judgement.summary}`);
  for (const { way, reason } of rejected) say(`Not by ${way}: ${reason}`);
  if (patch) return deliverPatch(fix, patch, options);
  const { lead, status } = UNPATCHED[judgement.verdict];
  say(lead);
  if (options.json) console.log(jsonText(toJson(fix, '', false)));
  process.exitCode = status;
}

async function deliverPatch(fix: Fix, patch: Patch, { write, json }: Options): Promise<void> {
  const { way, draft, proof, notes } = patch;
  if (write && !fix.folder) throw new InputError('A sample has no files to write to.');
  const here = realpathSync.native('.');
  const diff = diffFor(draft, fix.folder, here);
  if (write && fix.folder) await writeChanges(draft.changes, fix.folder);

  if (json) console.log(jsonText(toJson(fix, diff.text, write === true)));
  else process.stdout.write(process.stdout.isTTY ? forTerminal(diff.text) : diff.bytes);

  say();
  say(`Proved, by ${way}: ${WAYS[way].change}`);
  for (const sentence of [proof.summary, WAYS[way].price, ...notes]) say(`  ${sentence}`);
  const names = diff.files.join(', ');
  const where = diff.folder === here ? '' : ` in ${diff.folder}`;
  if (write) say(`Wrote ${names}${where}.${draft.needsBuild ? ' Now build the game again.' : ''}`);
  else if (fix.folder) say(`Add --write to apply it, or give it to \`git apply\`${where}.`);
  process.exitCode = EXIT.ok;
}

function forTerminal(diff: string): string {
  return diff.replace(/[^\t\r\n]+/g, printable);
}

/** The diff is left out of `shared`, since it has to stay exact. */
function toJson({ judgement, patch, rejected }: Fix, diff: string, written: boolean): object {
  return {
    way: patch?.way ?? null,
    patch: diff,
    proved: patch !== undefined,
    written,
    ...shared({
      verdict: judgement.verdict,
      summary: patch?.proof.summary ?? `${UNPATCHED[judgement.verdict].lead} ${judgement.summary}`,
      price: patch ? WAYS[patch.way].price : null,
      notes: patch?.notes ?? [],
      rejected: rejected.map(({ way, reason }) => ({ way, reason })),
    }),
  };
}
