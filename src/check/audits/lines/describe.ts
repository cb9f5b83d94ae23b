import { type Code, labelOf, type Source } from '../../../measure/code/code.ts';
import { Quoter, type Wanted } from '../../../measure/code/quote.ts';
import type { LibraryRuleId } from '../../../measure/instruments/state/library-rules.ts';
import type { Finding, Line, RateSpeed } from '../../result.ts';
import { formatSpeed } from '../../wording.ts';
import { frequenciesOf, speedsOf } from './readings.ts';
import { LIBRARY_ADVICE, WORDS } from './remedies.ts';
import type { FaultyStep, Suspect } from './suspects.ts';

/** The rate of most gaming screens. */
const SHOWN_HZ = 144;

const quoters = new WeakMap<Code, Map<string, Quoter>>();

/** A line whose effect depends on the rate, however that was found. */
export interface RateFault extends Pick<Line, 'cause' | 'faultySteps' | 'rates'> {
  source: Source;
  /** Where the write is, if `source` is a call that leads to it. */
  write?: Source | undefined;
  /** The library whose call it is. */
  library?: LibraryRuleId | undefined;
}

/** How a line's trial came out. */
export type TrialOutcome = Line['status'] | 'untried';

/** `effect` is what the line alone was shown to do to something drawn, if anything. */
export function toLine(
  code: Code,
  fault: RateFault,
  outcome: TrialOutcome,
  effect?: Finding,
): Line {
  const { source, write, cause, faultySteps, rates, library } = fault;
  const words = WORDS[cause];
  const lead = source.isEngine
    ? `In the engine, ${words.fault[0]?.toLowerCase()}${words.fault.slice(1)}`
    : words.fault;
  // Faster friction is seen as a shorter slide. What other lines do further on can mislead: a hero
  // who falls faster is in the air for less of the run.
  const size =
    effect && cause === 'per-frame-friction'
      ? sizeOf(effect.rates, effect.measure === 'speed' ? 'fast' : 'far')
      : sizeOf(rates, cause === 'per-frame-chance' ? 'often' : 'fast');
  return {
    file: source.file,
    ...quoterFor(code, source.file).quote(faultySteps),
    cause,
    status: outcome === 'confirmed' ? outcome : 'suspected',
    wasTried: outcome !== 'untried',
    fix: library ? LIBRARY_ADVICE[library] : words.advice,
    isRewrite: false,
    faultySteps,
    summary: lead + size,
    rates,
    inEngine: source.isEngine,
    via: write ? labelOf(write) : null,
  };
}

export function faultOf(suspect: Suspect): RateFault {
  const { source, write, depth, cause, reading, steps, library } = suspect;
  const rates = cause.startsWith('per-frame') ? frequenciesOf(reading) : speedsOf(reading);
  const faultySteps = steps.map(wantedFor);
  return { source, write: depth > 0 ? write : undefined, cause, faultySteps, rates, library };
}

function wantedFor({ source, depth, cause, reading: { shape } }: FaultyStep): Wanted {
  const argument = depth === 1 ? shape.argument : undefined;
  return { source, kind: depth > 0 || shape.form === 'call' ? 'call' : 'step', cause, argument };
}

/** Such as ": 0.51× as far at 144 Hz", or at the worst rate if little shows at that one. */
function sizeOf(rates: RateSpeed[], how: string): string {
  const offBy = ({ speed }: RateSpeed): number => Math.abs(Math.log(speed || 1));
  const off = rates.filter((rate) => offBy(rate) > 0.1).sort((a, b) => offBy(b) - offBy(a));
  const shown = off.find(({ hz }) => hz === SHOWN_HZ) ?? off[0];
  return shown ? `: ${formatSpeed(shown.speed)} as ${how} at ${shown.hz} Hz` : '';
}

function quoterFor(code: Code, file: string): Quoter {
  const known = quoters.get(code) ?? new Map<string, Quoter>();
  const quoter = known.get(file) ?? new Quoter(code.files[file] ?? '', file);
  quoters.set(code, known.set(file, quoter));
  return quoter;
}
