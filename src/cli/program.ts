import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { EXIT } from './exit.ts';
import { printFailure } from './output.ts';
import { addForceOption, claimOutputs } from './outputs.ts';

/** Each file in `commands/` adds one command to the program. */
const commands = import.meta.glob<(program: Command) => void>(
  ['./commands/*.ts', '!**/*.test.ts'],
  { eager: true, import: 'register' },
);

/** Runs one command line, and leaves its status in `process.exitCode`. */
export async function runCli(args: string[]): Promise<void> {
  const program = new Command('looplab')
    .description(description)
    .version(version)
    .showHelpAfterError('Add --help to see the options and examples.')
    .hook('preAction', (_program, command) => claimOutputs(command))
    .exitOverride();
  for (const register of Object.values(commands)) register(program);
  program.commands.forEach(addForceOption);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) printFailure(error);
    const isHelp = error instanceof CommanderError && error.exitCode === 0;
    process.exitCode = isHelp ? EXIT.ok : EXIT.error;
  }
}
