import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { evidenceOf } from '../../tests/support/check.ts';
import { audit } from './audits/index.ts';
import { readEvidenceFile, writeEvidenceFile } from './evidence-file.ts';

const SAMPLE = readFileSync('tests/formats/evidence-v1.json');
const read = (text) => readEvidenceFile('evidence.json', Buffer.from(text));

test('saved evidence is judged as it was when it was gathered', async () => {
  const evidence = await evidenceOf(
    'let x = 0, v = 600; function frame(dt) { dot(x += (v *= 0.98) * dt) }',
  );
  const { result } = audit(evidence);
  expect(result.lines).toMatchObject([{ code: 'v *= 0.98', status: 'confirmed' }]);
  expect(audit(read(writeEvidenceFile(evidence)))).toEqual({ result, wanted: [] });
});

test('a version 1 file gives its line, its finding and what is left without that line', () => {
  expect(audit(read(SAMPLE)).result).toMatchObject({
    verdict: 'dependent',
    lines: [{ file: 'friction.html', line: 11, code: 'speed *= 0.98', status: 'confirmed' }],
    findings: [{ lines: ['friction.html:11'] }],
    remainder: { verdict: 'inconclusive', summary: expect.stringContaining('version 1') },
  });
});

test.each([
  [{ version: 3 }, 'has version 3'],
  [{ format: 'looplab-machine' }, '"format" must be "looplab-evidence"'],
  [{ seconds: 'six' }, 'seconds'],
])('refuses a file with %j, and names the cause', (change, cause) => {
  expect(() => read(JSON.stringify({ ...JSON.parse(SAMPLE), ...change }))).toThrow(cause);
});
