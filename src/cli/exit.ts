/** The exit statuses that scripts may rely on. */
export const EXIT = { ok: 0, failed: 1, badInput: 2, inconclusive: 3 } as const;
