// Input for a game: as a script of events, as typed actions and as a file.

export { parseAction, parseActions, parseClick, parsePress } from './input/actions.ts';
export { describeInput } from './input/describe.ts';
export { MAX_INPUT_BYTES, readInputFile, writeInputFile } from './input/file.ts';
export * from './input/script.ts';
