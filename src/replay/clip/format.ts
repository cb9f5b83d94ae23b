export const CLIP_FORMATS = ['gif', 'webm'] as const;
export type ClipFormat = (typeof CLIP_FORMATS)[number];

/** A GIF counts time in hundredths of a second, and browsers slow down one that goes much faster. */
export const GIF_FPS = 30;

/** Small enough for any bug tracker or chat. */
export const MAX_CLIP_BYTES = 5_000_000;

/** Is in every clip, so that the command can tell its own files from a game's. */
export const CLIP_COMMENT = 'A replay made by LoopLab';
