import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../tests/scratch.ts';
import { reasonOf, writeWhole } from './disk.ts';

describe('writeWhole', () => {
  it.each([
    ['text', 'né'],
    ['bytes', new TextEncoder().encode('né')],
  ])('replaces a file with %s', async (_, data) => {
    const path = join(scratchFolder(), 'file');
    writeFileSync(path, 'the old content');
    await writeWhole(path, data);
    expect(readFileSync(path, 'utf8')).toBe('né');
  });

  // A limit on file size cuts a write short just as a nearly full disk does. Windows has none.
  it.skipIf(process.platform === 'win32')(
    'keeps the old file when the new one does not fit',
    () => {
      const folder = scratchFolder();
      writeFileSync(join(folder, 'file'), 'the old content');
      const script = `import { writeWhole } from './src/common/disk.ts';
      process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
      await writeWhole(process.env.FILE, 'x'.repeat(5e6)).catch((error) => console.log(error.code));`;
      const node = [process.execPath, '--import=tsx', '--input-type=module', '--eval', script];

      const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', ...node], {
        env: { ...process.env, FILE: join(folder, 'file') },
        encoding: 'utf8',
      });

      expect(stdout).toBe('EFBIG\n');
      expect(readdirSync(folder)).toEqual(['file']);
      expect(readFileSync(join(folder, 'file'), 'utf8')).toBe('the old content');
    },
  );
});

describe('reasonOf', () => {
  it('puts a known error code in plain words, and keeps any other message', () => {
    expect(reasonOf(Object.assign(new Error('x'), { code: 'ENOSPC' }))).toBe('the disk is full');
    expect(reasonOf(new Error('the cable is out'))).toBe('the cable is out');
  });
});
