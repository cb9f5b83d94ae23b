import { labelOf } from '../../../measure/code/code.ts';
import { oneLine } from '../../../measure/code/quote.ts';
import { lineKey } from '../../../measure/patch-trial.ts';
import { Declined } from '../../declined.ts';
import { Draft } from '../../draft.ts';
import { CodeFile, ownFilesOf, refuseSealed } from '../own-code.ts';
import type { FaultyGame, Way } from '../way.ts';
import { addClock } from './add-clock.ts';
import { declarationsAt } from './declarations.ts';
import { Deltas } from './delta.ts';
import { declinedAt, type Fault, faultsIn, type Site } from './fault.ts';
import { CLOCK, clockFor } from './frame-clock.ts';
import { refuseCoupled, refuseFarReaders } from './hazards.ts';
import type { Rewrite } from './rewrite.ts';
import { rewriteStep } from './step.ts';

/** With more per-frame lines than this, the game was written for a fixed step. */
const MOST_LINES = 7;
const CLOCK_FRAMES = `${CLOCK}.frames`;

/** Scales each faulty step by the frame's time. */
export const lines: Way = {
  change: "Scale each faulty line by the frame's time.",
  price: 'Only the lines that ran are mended, and each new one has to be scaled likewise.',
  forLine: "The patch scales it by the frame's time.",

  async objection(game): Promise<string | undefined> {
    const { lines, findings, coverage } = game.result;
    if (lines.length > MOST_LINES) {
      return `With ${lines.length} per-frame lines, the game was written for a fixed step.`;
    }
    const unsure = lines.find(({ status }) => status === 'suspected');
    if (unsure)
      return `No run shows what ${labelOf(unsure)} does, so none could prove its rewrite.`;
    const unexplained = lines.length > 0 && findings.find((one) => one.lines.length === 0);
    if (unexplained) return `No line was shown to explain the ${unexplained.name}.`;
    const unseen = coverage.functions - coverage.functionsRun;
    return unseen > 0 && new Deltas(await ownCodeOf(game)).isEmpty
      ? `The game never measures a frame's time, so the code that was not reached is likely to be per frame too.`
      : undefined;
  },

  async draft(game): Promise<Draft> {
    const { workspace, result } = game;
    if (result.lines.length === 0) throw new Declined('No line was found to be at fault.');
    const faults = await faultsIn(result.lines, workspace, workspace.folder === undefined);
    const files = await ownCodeOf(game);
    refuseCoupled(faults);
    for (const fault of faults) refuseFarReaders(fault, files);
    const draft = await drafted(game, faults, new Deltas(files));
    await refuseSealed(draft, game);
    return draft;
  },
};

async function ownCodeOf(game: FaultyGame): Promise<CodeFile[]> {
  return (await ownFilesOf(game)).map(({ name, text }) => new CodeFile(name, text));
}

async function drafted(game: FaultyGame, faults: Fault[], deltas: Deltas): Promise<Draft> {
  const draft = new Draft();
  const clocked: Fault[] = [];
  let rewrites = '';
  for (const fault of faults) {
    const { source, served, isBuilt } = fault;
    const frames = framesFor(fault, deltas);
    const inServed = rewritten(draft, fault, served, frames.served);
    const inSource = source ? rewritten(draft, fault, source, frames.source) : inServed;
    if (inSource.rule !== inServed.rule) {
      throw declinedAt(
        fault.line,
        'the build has reshaped it, so the same edit cannot be tried there',
      );
    }
    draft.needsBuild ||= isBuilt;
    const code = inSource.edits.map(({ text }) => text).join(' ');
    if (code.includes(CLOCK)) clocked.push(fault);
    rewrites += code;
  }
  for (const fault of faults) {
    const alike = faults.filter(({ line }) => line === fault.line);
    noteRewrite(draft, alike, !alike.some((one) => clocked.includes(one)));
  }
  if (clocked.length > 0) await addClock(draft, game, clocked, clockFor(rewrites));
  return draft;
}

/** The game's own delta, if the step can read it in the build too, where it may have another name. */
function framesFor(
  { source, served, isBuilt }: Fault,
  deltas: Deltas,
): Record<'source' | 'served', string> {
  const site = source ?? served;
  const delta = deltas.at(site.located);
  if (!delta) return { source: CLOCK_FRAMES, served: CLOCK_FRAMES };
  const { id } = delta.declaration;
  const { line, column } = site.code.lines.positionOf(id.start + site.script.shift);
  const built = [...declarationsAt(served.located.path).values()].find((one) => {
    const { source: at } = served.file.script.sourceAt(one.id.start + served.script.shift);
    return at.file === site.code.name && at.line === line && at.column === column;
  });
  const name = isBuilt ? built?.id.name : id.name;
  return name
    ? { source: `${id.name} * ${delta.factor}`, served: `${name} * ${delta.factor}` }
    : { source: CLOCK_FRAMES, served: CLOCK_FRAMES };
}

function rewritten(draft: Draft, { line, step }: Fault, site: Site, frames: string): Rewrite {
  const { file, located } = site;
  try {
    const rewrite = rewriteStep(located, step, frames);
    for (const { start, end, text } of rewrite.edits) {
      draft.replace(file, { start: start + located.shift, end: end + located.shift, text });
    }
    return rewrite;
  } catch (error) {
    throw error instanceof Declined ? declinedAt(line, error.message) : error;
  }
}

/** `faults` are those of one line, which `isWhole` if it needs no other part of the patch. */
function noteRewrite(draft: Draft, faults: Fault[], isWhole: boolean): void {
  const sites = faults.map(({ source, served }) => source ?? served);
  const start = Math.min(...sites.map(({ located }) => located.node.start + located.shift));
  const end = Math.max(...sites.map(({ located }) => located.node.end + located.shift));
  const [[fault], [site]] = [faults, sites];
  if (!fault || !site || oneLine(site.file.text.slice(start, end)) !== fault.line.code) return;
  const code = oneLine(draft.edit(site.file).slice(start, end));
  const fix = isWhole ? code : `The patch adds a ${CLOCK}, and makes it ${code}`;
  draft.rewrites.set(lineKey(fault.line), { fix, isRewrite: isWhole });
}
