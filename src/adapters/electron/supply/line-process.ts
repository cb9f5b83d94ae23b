import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Long enough for PowerShell to start on a busy laptop. */
const TIMEOUT_MS = 15_000;

interface Running {
  child: ChildProcess;
  lines: AsyncIterator<string>;
}

/** A long-lived program that prints a line for each line it is sent. Ask one thing at a time. */
export class LineProcess {
  readonly #command: string;
  readonly #args: string[];
  #running: Running | undefined;

  constructor(command: string, args: string[]) {
    this.#command = command;
    this.#args = args;
  }

  /** Starts the program if it is not running. One that hangs is ended. */
  async ask(): Promise<string> {
    this.#running ??= this.#start();
    const { child, lines } = this.#running;
    const timer = setTimeout(() => child.kill(), TIMEOUT_MS);
    child.stdin?.write('\n');
    const line = await lines.next().finally(() => clearTimeout(timer));
    if (!line.done) return line.value;
    this.close();
    throw new Error(`${this.#command} gave no answer`);
  }

  close(): void {
    this.#running?.child.kill();
    this.#running = undefined;
  }

  #start(): Running {
    const child = spawn(this.#command, this.#args, {
      stdio: ['pipe', 'pipe', 'ignore'],
      windowsHide: true,
    });
    const reader = createInterface({ input: child.stdout });
    // Whatever goes wrong ends the lines, and `ask` reports that.
    child.on('error', () => reader.close());
    child.stdin.on('error', () => reader.close());
    return { child, lines: reader[Symbol.asyncIterator]() };
  }
}
