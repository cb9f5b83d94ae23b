import type { InconclusiveRule } from '../case.ts';

/** A loading screen runs a handful of functions, and a game many more. */
const FEWEST_FUNCTIONS = 20;

/** A spinner goes on turning, in CSS or in a script of its own, when the game has died behind it. */
export const neverStarted: InconclusiveRule = ({ evidence, problems, drawing, functionsRun }) => {
  const { lostScripts, blocked, errors } = problems;
  const missing = lostScripts.find((url) => !blocked.includes(url));
  const isAlive = evidence.play?.kind === 'played' && drawing.isScripted;
  if (isAlive) return undefined;
  const lead = 'The game does not seem to have started:';
  if (evidence.neededRoot)
    return `${lead} it needs files from above its folder. Check it again with --root ${evidence.neededRoot}`;
  if (missing) return `${lead} its script ${missing} is missing.`;
  // Most blocked scripts are only counters of visitors.
  const isBusy = drawing.isScripted && functionsRun >= FEWEST_FUNCTIONS && errors.length === 0;
  if (lostScripts[0] && !isBusy) return `${lead} its script ${lostScripts[0]} was blocked.`;
  return errors[0] && `${lead} it threw ${errors[0]}.`;
};

export const onlyDeclared: InconclusiveRule = ({ drawing }) =>
  drawing.isScripted || drawing.verdict !== 'independent'
    ? undefined
    : "Only the browser's own animations moved, which says nothing of the game's timing. If it waits at a start screen, script a key press or a click.";
