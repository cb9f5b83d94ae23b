import { describe, expect, it, onTestFinished } from 'vitest';
import { Responder } from './responder.ts';

function responder(command: string, ...args: string[]) {
  const made = new Responder(command, args);
  onTestFinished(() => made.close());
  return made;
}

const COUNT_TO_TWO = `let n = 0;
process.stdin.on('data', () => (++n > 2 ? process.exit() : console.log(n)));`;

describe('a responder', () => {
  it('keeps one process for many questions, and starts another when it dies', async () => {
    const counter = responder(process.execPath, '-e', COUNT_TO_TWO);
    expect([await counter.ask(), await counter.ask()]).toEqual(['1', '2']);
    await expect(counter.ask()).rejects.toThrow('gave no answer');
    expect(await counter.ask()).toBe('1');
  });

  it('names a program that is not there', async () => {
    await expect(responder('no-such-shell').ask()).rejects.toThrow('no-such-shell gave no answer');
  });
});
