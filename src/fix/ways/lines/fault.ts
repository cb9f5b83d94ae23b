import type { Line } from '../../../check/result.ts';
import { labelOf, type Source } from '../../../measure/code/code.ts';
import type { Position } from '../../../measure/code/lines.ts';
import { type Located, locate, type Original } from '../../../measure/code/locate.ts';
import type { Wanted } from '../../../measure/code/quote.ts';
import { Declined } from '../../declined.ts';
import type { Editable } from '../../draft.ts';
import type { ServedFile, Workspace } from '../../workspace.ts';
import { CodeFile, isServedAsIs, parsedAsServed, sourceOf } from '../own-code.ts';

/** A step in one of the files that have it. */
export interface Site<File extends Editable = Editable> {
  file: File;
  code: CodeFile;
  script: Original;
  located: Located;
}

/** One step that depends on the rate: where it is served, and where it was written. */
export interface Fault {
  line: Line;
  step: Wanted;
  served: Site<ServedFile>;
  /** Left out where only what is served gets patched. */
  source?: Site;
  isBuilt: boolean;
}

/** Finds the steps of the lines again. Each comes once, however many calls led to it. */
export async function faultsIn(
  lines: Line[],
  workspace: Workspace,
  isServedOnly: boolean,
): Promise<Fault[]> {
  const parsed = new Map<Editable, CodeFile>();
  const siteOf = <File extends Editable>(
    file: File,
    parse: () => CodeFile,
    position: Position,
    { kind, source }: Wanted,
  ): Site<File> => {
    const code = parsed.get(file) ?? parse();
    parsed.set(file, code);
    const offset = code.lines.offsetOf(position);
    const start = offset - position.column + 1;
    // A built line holds the whole game, so there nothing but the very place will do.
    const end = 'path' in file ? start + code.lines.textOf(position.line).length : start;
    const located = locate(code.scripts, offset, { start, end }, kind);
    const script = code.scripts.find(({ shift }) => shift === located?.shift);
    if (!located || !script) throw declinedAt(source, `its code could not be read in ${code.name}`);
    return { file, code, script, located };
  };

  const faults: Fault[] = [];
  for (const line of lines) {
    if (line.inEngine && !isServedOnly) throw declinedAt(line, "it is not in the game's own code");
    for (const step of line.faultySteps) {
      const place = step.source.served;
      if (!place) throw declinedAt(line, 'its place in the build is not known');
      const file = await workspace.served(place.url);
      const served = siteOf(file, () => parsedAsServed(file), place, step);
      if (faults.some((other) => other.served.located.node === served.located.node)) continue;
      const fault: Fault = { line, step, served, isBuilt: false };
      faults.push(fault);
      if (isServedOnly) continue;
      const { text } = file.script.sourceAt(served.code.lines.offsetOf(place));
      if (text === undefined) throw declinedAt(line, 'the source map does not hold its text');
      const own = { name: step.source.file, text, served: file };
      const source = await sourceOf(own, workspace);
      fault.source = siteOf(source, () => new CodeFile(own.name, source.text), step.source, step);
      fault.isBuilt = !isServedAsIs(own);
    }
  }
  return faults;
}

export function declinedAt(place: Pick<Source, 'file' | 'line'>, reason: string): Declined {
  return new Declined(`${labelOf(place)} cannot be rewritten safely: ${reason}.`);
}
