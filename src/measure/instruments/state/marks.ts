// What rewritten code looks like, for the side that writes it and the side that runs it.

/** The global that rewritten code reports to. */
export const HOOKS = '__ll';

/** A step's number holds that of its script in the bits above these. */
export const STEP_BITS = 18;
/** As many as leave a step's number small enough to be quick. */
export const MOST_SCRIPTS = 2 ** (30 - STEP_BITS);

const MARKED = / \/\*ll\*\/.*?\/\*ll:([^*]*)\*\//gs;

/** Text that was put in, between comments that hold what it replaced. Line breaks are kept. */
export function marked(text: string, replaced: string): string {
  if (text === '' && replaced === '') return '';
  return ` /*ll*/${text} /*ll:${replaced.replaceAll('%', '%25').replaceAll('*', '%2A')}*/`;
}

/** Rewritten code as it was before. */
export function unmarked(code: string): string {
  return code.replace(MARKED, (_mark, replaced: string) => decodeURIComponent(replaced));
}
