import { describe, expect, it, onTestFinished } from 'vitest';
import { LineProcess } from './line-process.ts';

function program(command: string, ...args: string[]) {
  const made = new LineProcess(command, args);
  onTestFinished(() => made.close());
  return made;
}

const COUNT_TO_TWO = `let n = 0;
process.stdin.on('data', () => (++n > 2 ? process.exit() : console.log(n)));`;

describe('a program', () => {
  it('keeps one process for many questions, and starts another when it dies', async () => {
    const counter = program(process.execPath, '-e', COUNT_TO_TWO);
    expect([await counter.ask(), await counter.ask()]).toEqual(['1', '2']);
    await expect(counter.ask()).rejects.toThrow('gave no answer');
    expect(await counter.ask()).toBe('1');
  });

  it('names a program that is not there', async () => {
    await expect(program('no-such-shell').ask()).rejects.toThrow('no-such-shell gave no answer');
  });
});
