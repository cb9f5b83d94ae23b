import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_EXPLORE_SECONDS, MAX_SECONDS } from '../../game/input.ts';
import { addressSchema, hostIn } from '../../game/outside/rules.ts';
import { PROJECT_FILE_NAME } from '../../game/project/file.ts';
import { MAX_TIMEOUT_SECONDS } from '../../game/project/schema.ts';
import { DEFAULT_SECONDS, DEFAULT_TIMEOUT_SECONDS, MIN_SECONDS } from '../../measure/options.ts';
import { collect, numberIn } from '../arguments.ts';

/** How a game is opened and played. */
export interface GameOptions {
  scenario?: string[];
  press?: string[];
  click?: string[];
  act?: string[];
  input?: string;
  storage?: string;
  explore?: boolean;
  exploreSeconds?: number;
  root?: string;
  serve?: Record<string, string>;
  allowHost?: string[];
  allowNetwork?: boolean;
  trust?: boolean;
  browser?: string;
}

/** Adds the `[path]` argument too. `resolveSetup` makes sense of them all. */
export function addGameOptions(command: Command): Command {
  command
    .argument(
      '[path]',
      `the game's folder, HTML file or localhost address, with any ?query or #hash, or a project file (default: ${PROJECT_FILE_NAME})`,
    )
    .option('--scenario <name>', "run only this one of the project's scenarios", collect);
  return addInputOptions(command)
    .option('--explore', 'play the game by itself even under --allow-network')
    .option('--no-explore', 'only watch the game, and let it pass without being played')
    .option(
      '--explore-seconds <seconds>',
      'game time to spend on playing further into the game',
      numberIn([0, MAX_EXPLORE_SECONDS]),
    )
    .option('--probe <expression>', 'also follow a value of the page, as in player.x', collect)
    .option('--ignore <text>', 'leave out things whose name or line contains this', collect)
    .option(
      '--timeout <seconds>',
      `give up on a scenario after this much real time (default: ${DEFAULT_TIMEOUT_SECONDS})`,
      numberIn([1, MAX_TIMEOUT_SECONDS]),
    )
    .option('--root <folder>', "the folder that the page may load from (default: the page's own)")
    .option('--serve <url=file>', 'answer an outside address from a local file', addServed)
    .option('--allow-host <host>', 'let the game reach this one host', addHost)
    .option('--allow-network', 'let the game reach more than its own origin')
    .option('--trust', 'allow what the project file asks for beyond its own folder')
    .option('--browser <path>', 'the Chrome, Chromium or Edge to use');
}

export function addInputOptions(command: Command): Command {
  return command
    .option('--press <key@time>', 'press a key, as in Space@1s, or hold it, as in W@1s-3s', collect)
    .option('--click <x,y@time>', 'click in the 1280x720 page, as in 640,360@1s', collect)
    .option('--act <action@time>', 'use a gamepad, touch or the wheel, as in pad:A@1s', collect)
    .option('--input <file>', 'replay input that was recorded or saved')
    .option('--storage <file>', 'fill localStorage from a JSON object before the game loads');
}

/** `where` follows "game time", as in "at each rate". */
export function secondsOption(where: string): Option {
  const help = `game time ${where} (default: ${DEFAULT_SECONDS}, or longer to fit the input)`;
  return new Option('--seconds <n>', help).argParser(numberIn([MIN_SECONDS, MAX_SECONDS]));
}

function addServed(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  // An address may have a query with its own equals signs.
  const [, address = '', file] = /^([^?=]+)=(.+)$/.exec(text) ?? /^(.+)=(.+)$/.exec(text) ?? [];
  if (file && addressSchema.safeParse(address).success) return { ...earlier, [address]: file };
  throw new InvalidArgumentError('Write it as in https://example.com/engine.js=lib/engine.js');
}

function addHost(text: string, earlier: string[] = []): string[] {
  const host = hostIn(text);
  if (host) return [...earlier, host];
  throw new InvalidArgumentError('Name one host, as in cdn.example.com or localhost:8080');
}
