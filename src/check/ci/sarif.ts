import { createHash } from 'node:crypto';
import { version } from '../../../package.json';
import { squeezed } from '../../measure/code/copies.ts';
import { withoutHash } from '../project/accept.ts';
import { sawAll } from '../project/changes.ts';
import type { ProjectResult } from '../project/verdict.ts';
import { type Notice, noticesOf, RULE_TITLES } from './notices.ts';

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
  const run = {
    tool: { driver: { name: 'LoopLab', version, rules } },
    invocations: [{ executionSuccessful: sawAll(result) }],
    columnKind: 'utf16CodeUnits',
    results: notices.map((notice) => ({
      ruleId: notice.rule,
      ruleIndex: ids.indexOf(notice.rule),
      level: notice.level,
      message: { text: literal(notice.text) },
      locations: [{ physicalLocation: locationOf(notice) }],
      partialFingerprints: { 'looplab/v1': fingerprintOf(notice) },
    })),
    properties: { verdict: result.verdict },
  };
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}

/** In a message, square brackets make a link and curly ones a placeholder. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

function locationOf({ file, line }: Notice): object {
  // Half a surrogate pair has no encoding.
  const uri = file
    .replace(/\p{Cs}/gu, '\uFFFD')
    .split('/')
    .map(encodeURIComponent)
    .join('/');
  const region = line
    ? { startLine: line.line, startColumn: line.column, snippet: { text: line.code } }
    : { startLine: 1 };
  return { artifactLocation: { uri }, region };
}

/** The same from one build to the next, wherever the line has moved. */
function fingerprintOf({ rule, file, line, text }: Notice): string {
  const what = line ? [line.within, squeezed(line.code)] : [text];
  const identity = JSON.stringify([rule, withoutHash(file), ...what]);
  return createHash('sha256').update(identity).digest('hex');
}
