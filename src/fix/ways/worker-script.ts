import { dirname, join, posix } from 'node:path';
import type { Draft } from '../draft.ts';
import { fitted } from '../text-file.ts';
import { addAtTop } from './imports.ts';
import { parsedAsServed } from './own-code.ts';
import type { PageScript } from './page-script.ts';
import type { FaultyGame } from './way.ts';

/** Has each worker that asks for frames load the script first, unless a build wrote that worker. */
export async function addWorkerScript(
  draft: Draft,
  { workspace, workers }: FaultyGame,
  { name, code }: Required<PageScript>,
): Promise<void> {
  for (const { path, isModule } of workers) {
    const served = await workspace.served(path);
    const source = await workspace.unbuilt(served);
    const [script] = parsedAsServed(served).scripts;
    if (!source || !script) continue;
    draft.addFile(join(dirname(source.path), name), code);
    draft.serveScript(posix.join(posix.dirname(path), name), code);
    for (const file of [source, served].map((one) => draft.edit(one))) {
      // Imports run in their order, and before all else.
      if (isModule) file.prepend(fitted(`import './${name}';\n`, file.original, 0));
      else addAtTop(file, script, `importScripts('${name}');`);
    }
  }
}
