import type { Command } from 'commander';
import {
  type InputScript,
  MAX_INPUT_BYTES,
  NO_INPUT,
  parseAction,
  parseClick,
  parsePress,
  readInputFile,
  withEvents,
} from '../../game/input.ts';
import { collect } from '../arguments.ts';
import { readUserFile } from '../read-file.ts';

/** How a game is opened and played. */
export interface GameOptions {
  press?: string[];
  click?: string[];
  act?: string[];
  input?: string;
  explore?: boolean;
  root?: string;
  allowNetwork?: boolean;
  browser?: string;
}

export function addGameOptions(command: Command): Command {
  return command
    .option('--press <key@time>', 'press a key, as in Space@1s, or hold it, as in W@1s-3s', collect)
    .option('--click <x,y@time>', 'click in the 1280x720 page, as in 640,360@1s', collect)
    .option('--act <action@time>', 'use a gamepad, touch or the wheel, as in pad:A@1s', collect)
    .option('--input <file>', 'replay input that was recorded or saved')
    .option('--explore', 'play the game by itself even under --allow-network')
    .option('--no-explore', 'with no input given, only watch the game')
    .option('--root <folder>', "the folder that the page may load from (default: the page's own)")
    .option('--allow-network', 'let the game reach more than its own origin')
    .option('--browser <path>', 'the Chrome, Chromium or Edge to use');
}

export function inputFrom({ press = [], click = [], act = [], input }: GameOptions): InputScript {
  const recorded = input ? readInputFile(input, readUserFile(input, MAX_INPUT_BYTES)) : NO_INPUT;
  return withEvents(recorded, [
    ...press.flatMap(parsePress),
    ...click.flatMap(parseClick),
    ...act.flatMap(parseAction),
  ]);
}

/** With the network open, a click could reach a real service. */
export function mayExplore({ explore, allowNetwork, input }: GameOptions): boolean {
  return explore ?? !(allowNetwork || input);
}
