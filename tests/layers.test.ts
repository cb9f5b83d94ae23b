import { expect, test } from 'vitest';
import { faultsIn } from '../scripts/layers.js';

test.each([
  ['loop/loop.ts', "import { z } from 'zod';"],
  ['measure/a/b.ts', "import type { Line } from '../../check/result.ts';"],
  ['profile/a.ts', "export * from '../check/check.ts';"],
  ['renderer/a.tsx', "const fs = await import('node:fs');"],
  ['cli/a.ts', "import 'electron/main';"],
  ['new-folder/a.ts', "import '../common/disk.ts';"],
])('%s may not say %s', (file, text) => {
  expect(faultsIn(file, text)).toHaveLength(1);
});

test('a folder may use its own files, and those of the layers below it', () => {
  const text = "import './game/a.ts'; import '../game/run.ts'; import '../../package.json';";
  expect(faultsIn('cli/a.ts', text)).toEqual([]);
});
