import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isInstalled } from '../scripts/dependencies.js';
import { scratchFolder } from './scratch.ts';

function projectWith(installedVersion?: string) {
  const folder = scratchFolder();
  const packages = {
    '': {},
    'node_modules/tool': { version: '2.0.0' },
    'node_modules/tool-for-another-system': { version: '2.0.0', optional: true },
  };
  writeFileSync(join(folder, 'package-lock.json'), JSON.stringify({ packages }));
  if (installedVersion) {
    mkdirSync(join(folder, 'node_modules/tool'), { recursive: true });
    const manifest = JSON.stringify({ version: installedVersion });
    writeFileSync(join(folder, 'node_modules/tool/package.json'), manifest);
  }
  return folder;
}

describe('the install before npm start and npm test', () => {
  it('is needed in a fresh clone', () => {
    expect(isInstalled(projectWith())).toBe(false);
  });

  it('is needed once the lock file has moved on', () => {
    expect(isInstalled(projectWith('1.0.0'))).toBe(false);
  });

  it('is skipped when only packages for other systems are absent', () => {
    expect(isInstalled(projectWith('2.0.0'))).toBe(true);
  });
});
