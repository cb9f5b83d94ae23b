// Apart from `reports.ts`, so that the page script does not carry the schema library.

/** Looks that start with this are text, and the rest of them is what it says. */
export const TEXT = 'text ';

export const DEVICES = ['keys', 'mouse', 'touch', 'gamepad'] as const;
export type Device = (typeof DEVICES)[number];
