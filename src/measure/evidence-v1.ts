import type { Fields } from '../common/versioned.ts';
import type { RunKind } from './run-spec.ts';
import { runKey } from './runs.ts';

/** Version 1 filed each run under the words that were shown while it was made. */
const KINDS: [RegExp, RunKind][] = [
  [/ changed$/, 'trial'],
  [/ again$/, 'repeat'],
  [/ slowly$/, 'slow-repeat'],
  [/ hitches$/, 'hitches'],
  [/ warm-up/, 'warmed-up'],
  [/ uneven /, 'uneven'],
  [/ no input$/, 'no-input'],
];
const UNEVEN_HZ = 100;

/** Turns the fields of version 1 evidence into those of version 2. */
export function fromVersion1(fields: Fields): Fields {
  const runs = Object.entries<Fields>(Object(fields.runs)).map(([name, recording]) => {
    const { conduct, ...rest } = Object(recording);
    return [keyFor(name, String(fields.page)), { ...rest, diagnostics: conduct }];
  });
  return { ...fields, wantsRemainder: true, runs: Object.fromEntries(runs) };
}

function keyFor(name: string, firstPage: string): string {
  const [step = '', ...details] = name.split('; ');
  const pixels = details.includes('by pixels');
  return runKey({
    kind: KINDS.find(([pattern]) => pattern.test(step))?.[1] ?? 'steady',
    hz: Number.parseFloat(step) || UNEVEN_HZ,
    page: details.find((detail) => detail.startsWith('/')) ?? firstPage,
    isRewritten: !details.includes('as served'),
    pixels,
    keepsDrawn: pixels || details.includes('drawn'),
    changes: details.filter((detail) => /^[a-z]+ -?\d/.test(detail)),
  });
}
