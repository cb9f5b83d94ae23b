import { createHash } from 'node:crypto';
import { version } from '../../../package.json';
import { squeezed } from '../../measure/code/copies.ts';
import { withoutHash } from '../project/accept.ts';
import type { ProjectResult } from '../project/verdict.ts';
import { type CiNotice, noticesOf, RULE_TITLES } from './notices.ts';
import { replacementsIn } from './sarif-fix.ts';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/**
 * A result as a SARIF 2.1.0 log. Accepted lines are left out, since not every viewer hides a result
 * that is marked as suppressed.
 */
export function toSarif(result: ProjectResult, home: string): object {
  const notices = noticesOf(result, home);
  const ids = [...new Set(notices.map(({ rule }) => rule))];
  const rules = ids.map((id) => ({ id, shortDescription: { text: RULE_TITLES[id] } }));
  const fingerprints = numbered(notices.map(fingerprintOf));
  // The patch is whole, and mends them all. On each, it would be applied more than once.
  const patched = notices.find(({ level, rule }) => level === 'error' && rule !== 'inconclusive');
  const run = {
    tool: { driver: { name: 'LoopLab', version, rules } },
    // GitHub rejects the whole upload of an unsuccessful run. An inconclusive one is a result.
    invocations: [{ executionSuccessful: true }],
    columnKind: 'utf16CodeUnits',
    results: notices.map((notice, index) => ({
      ruleId: notice.rule,
      ruleIndex: ids.indexOf(notice.rule),
      level: notice.level,
      message: { text: literal(notice.text) },
      locations: [{ physicalLocation: locationOf(notice) }],
      fixes: notice === patched ? fixesOf(result) : undefined,
      // GitHub reads no other key, and would otherwise take all that share a line for one alert.
      partialFingerprints: { primaryLocationLineHash: fingerprints[index] },
    })),
    properties: { verdict: result.verdict },
  };
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}

/** In a message, square brackets make a link and curly ones a placeholder. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

function fixesOf({ repaired }: ProjectResult): object[] | undefined {
  if (!repaired?.patch || repaired.files.length === 0) return undefined;
  const artifactChanges = replacementsIn(repaired.patch).map(({ file, replacements }) => ({
    artifactLocation: { uri: uriOf(file) },
    replacements,
  }));
  return [{ description: { text: literal(repaired.change) }, artifactChanges }];
}

function uriOf(file: string): string {
  // Half a surrogate pair has no encoding.
  return file
    .replace(/\p{Cs}/gu, '\uFFFD')
    .split('/')
    .map(encodeURIComponent)
    .join('/');
}

function locationOf({ file, line }: CiNotice): object {
  const region = line
    ? { startLine: line.line, startColumn: line.column, snippet: { text: line.code } }
    : { startLine: 1 };
  return { artifactLocation: { uri: uriOf(file) }, region };
}

/** The same from one build to the next, wherever the line has moved. */
function fingerprintOf({ rule, file, line, subject }: CiNotice): string {
  const what = line ? [line.within, squeezed(line.code)] : [subject];
  const identity = JSON.stringify([rule, withoutHash(file), ...what]);
  return createHash('sha256').update(identity).digest('hex').slice(0, 16);
}

/** Tells equal fingerprints apart by their order, as in `3fa9:1` and `3fa9:2`. */
function numbered(fingerprints: string[]): string[] {
  const counts = new Map<string, number>();
  return fingerprints.map((fingerprint) => {
    const count = (counts.get(fingerprint) ?? 0) + 1;
    counts.set(fingerprint, count);
    return `${fingerprint}:${count}`;
  });
}
