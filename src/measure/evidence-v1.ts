import type { Fields } from '../common/versioned.ts';
import { INPUT_IGNORED, type Play, unplayed } from './play.ts';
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
  return { ...fields, wantsRemainder: true, play: playIn(fields), runs: Object.fromEntries(runs) };
}

/** Version 1 passed a game unless its input changed nothing, or a start screen asked for some. */
function playIn({ explored, input, runs }: Fields): Play {
  const { steps = [], limits = [] } = Object(explored);
  const named = Object.entries<Fields>(Object(runs));
  const digestOf = (pattern: RegExp): Fields =>
    Object(Object(named.find(([name]) => pattern.test(name))?.[1]).digest?.[0]);
  const [plain, without] = [digestOf(/^60 Hz(;|$)/), digestOf(/ no input(;|$)/)];
  const isIgnored = without.sums && JSON.stringify(without.sums) === JSON.stringify(plain.sums);
  const hasInput = Object(input).events?.length > 0;
  if (limits.length > 0) return unplayed(String(limits[0]));
  if (isIgnored) return INPUT_IGNORED;
  if (!hasInput && plain.prompt) return unplayed(`It still says “${plain.prompt}”.`);
  const doubt =
    'This evidence is too old to show that the game was played. Check it again to know.';
  return { kind: 'watched', summary: [...steps, doubt].join('. ') };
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
