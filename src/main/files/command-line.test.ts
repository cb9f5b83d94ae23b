import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { pathsIn } from './command-line.ts';

const cwd = resolve('/games');

describe('a command line', () => {
  it('names files from the folder it was typed in, among switches', () => {
    const argv = ['looplab-desktop', '--no-sandbox', 'a b.csv', '', '--lang=de', '../pong'];
    expect(pathsIn(argv, cwd, true)).toEqual([resolve(cwd, 'a b.csv'), resolve('/pong')]);
  });

  it('does not name the checkout that Electron runs', () => {
    const argv = ['electron', '--inspect=0', '.', 'run.csv'];
    expect(pathsIn(argv, cwd, false)).toEqual([resolve(cwd, 'run.csv')]);
  });

  it('may name a file by its URL', () => {
    const path = resolve('/games/größe 100%.csv');
    expect(pathsIn(['looplab-desktop', pathToFileURL(path).href], cwd, true)).toEqual([path]);
  });
});
