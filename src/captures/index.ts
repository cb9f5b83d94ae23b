export type { Capture, FrameStream, NotReplayable, SkippedRows } from './capture.ts';
export { describeSkipped } from './capture.ts';
export { assertReplayable, chooseStream, type StreamChoice } from './choose-stream.ts';
export { writeRecording } from './formats/recording.ts';
export { MAX_CAPTURE_BYTES } from './limits.ts';
export { CAPTURE_EXTENSIONS, readCapture } from './read-capture.ts';
export { looksLikeCapture } from './recognise.ts';
export { UNITS, type Unit } from './units.ts';
