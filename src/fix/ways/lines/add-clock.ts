import { dirname, join } from 'node:path';
import { Declined } from '../../declined.ts';
import type { Draft } from '../../draft.ts';
import { addAtTop, addImport, isModule, isTypeScript, specifierFor } from '../imports.ts';
import { addPageScript, addServedScript } from '../page-script.ts';
import type { FaultyGame } from '../way.ts';
import type { Fault, Site } from './fault.ts';
import { CLOCK } from './frame-clock.ts';

/** Beside its one user, in a module of its own, or else in the page. */
export async function addClock(
  draft: Draft,
  game: FaultyGame,
  users: Fault[],
  clock: string,
): Promise<void> {
  const byScript = (sites: Site[]): Site[] => [
    ...new Map(sites.map((one) => [one.script, one])).values(),
  ];
  const sources = byScript(users.flatMap(({ source }) => source ?? []));
  const served = byScript(users.map((one) => one.served));
  const isBuilt = users.some((one) => one.isBuilt);
  const inPage = { code: `${clock}\n` };
  const [first] = sources;
  if (sources.some(({ code }) => code.text.includes(CLOCK))) {
    throw new Declined(`The game has a ${CLOCK} already.`);
  }
  if (!first) return addServedScript(draft, game, inPage);
  if (sources.length === 1) {
    for (const { file, script } of isBuilt ? [first] : [first, ...served]) {
      addAtTop(draft.edit(file), script, clock);
    }
  } else if (!isBuilt) {
    await addPageScript(draft, game, inPage);
  } else if (sources.every(({ script }) => isModule(script))) {
    addClockModule(draft, sources, clock);
  } else {
    throw new Declined('The lines are in several files that are not modules.');
  }
  if (isBuilt) await addServedScript(draft, game, inPage);
}

function addClockModule(draft: Draft, users: Site[], clock: string): void {
  const paths = users.flatMap(({ file }) => ('path' in file ? file.path : []));
  const [nearest = ''] = paths.map(dirname).sort((a, b) => a.length - b.length);
  const path = join(nearest, `frame-clock.${paths.some(isTypeScript) ? 'ts' : 'js'}`);
  draft.addFile(path, `${clock.replace('const', 'export const')}\n`);
  for (const [index, { file, script }] of users.entries()) {
    addImport(draft.edit(file), script, CLOCK, specifierFor(script, paths[index] ?? '', path));
  }
}
