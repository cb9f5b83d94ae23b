import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parseFragment } from 'parse5';
import { describe, expect, test } from 'vitest';
import { audit } from '../audits/index.ts';
import { readEvidenceFile } from '../evidence-file.ts';
import { judgeProject } from '../project/verdict.ts';
import { checkReport } from '../report/index.ts';
import { toAnnotation, toAnnotations, toJobSummary } from './github.ts';
import { noticesOf } from './notices.ts';
import { toSarif } from './sarif.ts';

const OFFICIAL = 'node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json';
const HOSTILE =
  'a\r\n\n::add-mask::b,c=%0A ##[error]</code></table><img src=x> `|` \\[go](https://x.invalid) {0} \u001b[2J';

const sample = audit(readEvidenceFile('e', readFileSync('tests/formats/evidence-v1.json'))).result;
const friction = judgeProject([{ ...sample, name: '' }]);
const [line] = sample.lines;
const [finding] = sample.findings;

/** With the text in every place that a game or a project file can fill. */
const hostile = judgeProject(
  [
    {
      ...sample,
      name: HOSTILE,
      notes: [HOSTILE],
      lines: [
        { ...line, file: `${HOSTILE}\ud800.js`, code: HOSTILE, fix: HOSTILE, via: HOSTILE },
        { ...line, status: 'suspected', line: 2 },
        line,
      ].map((one, index) => (index === 1 ? { ...one, code: 'n++' } : one)),
      findings: [{ ...finding, name: HOSTILE, site: HOSTILE, lines: [] }],
    },
    {
      ...sample,
      name: 'still',
      verdict: 'inconclusive',
      summary: HOSTILE,
      lines: [],
      findings: [],
    },
  ],
  [
    { file: line.file, code: line.code, reason: HOSTILE },
    { file: HOSTILE, code: HOSTILE, reason: HOSTILE },
  ],
);

describe('SARIF', () => {
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const isValid = ajv.compile(JSON.parse(readFileSync(OFFICIAL, 'utf8')));
  const resultsOf = (result) => toSarif(result, 'looplab.json').runs[0].results;

  test('passes the official schema, which can fail', () => {
    const passed = judgeProject([
      { ...sample, name: '', verdict: 'independent', lines: [], findings: [] },
    ]);
    expect(resultsOf(passed)).toEqual([]);
    for (const result of [friction, hostile, passed]) {
      isValid(toSarif(result, 'looplab.json'));
      expect(isValid.errors).toBeNull();
    }
    const spoilt = toSarif(friction, 'looplab.json');
    spoilt.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri = 'a b.js';
    expect(isValid(spoilt)).toBe(false);
  });

  test("puts a fault on its line, by its path from the project's folder", () => {
    const moved = { ...friction, lines: [{ ...line, path: 'my game/friction.html', line: 30 }] };
    const [[before], [after]] = [resultsOf(friction), resultsOf(moved)];
    expect(after).toMatchObject({ ruleId: 'per-frame-friction', level: 'error' });
    expect(after.locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: 'my%20game/friction.html' },
      region: { startLine: 30, snippet: { text: 'speed *= 0.98' } },
    });
    const [shifted] = resultsOf({ ...friction, lines: [{ ...line, line: 30 }] });
    expect(shifted.partialFingerprints).toEqual(before.partialFingerprints);
  });

  test('has every reason for a failure, and makes no link or placeholder of hostile text', () => {
    const results = resultsOf(hostile);
    expect(results.map(({ ruleId, level }) => `${ruleId} ${level}`)).toEqual([
      'per-frame-friction error',
      'per-frame-friction note',
      'drawn error',
      'inconclusive error',
      'unmatched-accept warning',
    ]);
    expect(results[0].locations[0].physicalLocation.region.snippet.text).toBe(HOSTILE);
    for (const { message } of results) {
      expect(message.text.replace(/\\.|\{\{|\}\}/g, '')).not.toMatch(/[[\]{}]/);
    }
  });

  test('can be uploaded to GitHub when inconclusive, with one alert for each result', () => {
    expect(toSarif(hostile, 'a').runs[0].invocations).toEqual([{ executionSuccessful: true }]);
    const hashesAt = (summary) => {
      const scenarios = ['a', 'b'].map((name) => ({ name, verdict: 'inconclusive', summary }));
      const results = resultsOf({ ...friction, lines: [line, line], scenarios });
      return results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
    };
    expect(new Set(hashesAt('After 2 s')).size).toBe(4);
    expect(hashesAt('After 3 s')).toEqual(hashesAt('After 2 s'));
  });
});

describe('under GitHub Actions', () => {
  test('an annotation names the file from the top of the checkout', () => {
    expect(toAnnotation(noticesOf(friction, 'looplab.json')[0], 'games/one')).toMatch(
      /^::error file=games\/one\/friction\.html,line=11,col=\d+,title=LoopLab%3A Friction[^:]+::.*%0Aspeed \*= 0\.98%0A/,
    );
  });

  test('the tenth annotation of a level names those that GitHub would drop', () => {
    const lines = Array.from({ length: 18 }, (_, index) => ({ ...line, line: index + 1 }));
    const annotations = toAnnotations(noticesOf({ ...friction, lines }, 'looplab.json'), '.');
    expect(annotations).toHaveLength(10);
    expect(annotations[9]).toMatch(/^::error title=LoopLab::9 more.*friction\.html:10 .*html:18 /);
  });

  test('hostile text stays within its one annotation', () => {
    const annotations = noticesOf(hostile, 'looplab.json').map((one) => toAnnotation(one, '.'));
    for (const annotation of annotations) expect(annotation).not.toMatch(/\p{Cc}/u);
    const [, properties, text] = /^::error (.*?)::(.*)$/.exec(annotations[0]);
    const names = properties.split(',').map((property) => property.split('=')[0]);
    expect(names).toEqual(['file', 'line', 'col', 'title']);
    expect(decodeURIComponent(text)).toContain(HOSTILE.replace('\u001b', '\uFFFD'));
  });

  test('hostile text stays text in the summary, and in the report', () => {
    const summary = toJobSummary(hostile);
    // Markdown takes each of these for HTML up to the next blank line.
    for (const block of summary.trim().split(/\s*[\r\n]\s*/)) expect(block).toMatch(/^<(h2|h3|p)>/);
    const all = (node) => [node, ...(node.childNodes ?? []).flatMap(all)];
    const nodes = all(parseFragment(summary));
    expect(new Set(nodes.flatMap(({ tagName }) => tagName ?? []))).toEqual(
      new Set(['h2', 'h3', 'p', 'table', 'tbody', 'tr', 'th', 'td', 'code']),
    );
    expect(nodes.map(({ value }) => value)).toContain(HOSTILE.replace(/\p{Cc}+/gu, ' '));
    expect(checkReport(hostile)).toContain('Accepted lines');
    expect(checkReport(hostile)).not.toContain('<img src=x');
  });

  test('the summary stays under the limit of 1 MiB, and says what it left out', () => {
    const long = '"'.repeat(5000);
    const many = (item) => Array.from({ length: 500 }, () => item);
    const wide = { ...line, file: long, code: long, fix: long, summary: long, reason: long };
    const summary = toJobSummary({
      ...friction,
      ...{ summary: long, lines: many(wide), accepted: many(wide), notes: many(long) },
      findings: many({ ...finding, name: long, lines: [] }),
      unmatched: many({ ...wide, problem: long }),
      scenarios: many({ ...sample, name: long.slice(0, 100), summary: long }),
    });
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toContain('And 460 more.');
  });
});
