/** The global in which the benchmark's page script leaves its kinds of work. */
export const SCORE_NAME = '__looplabScore';
