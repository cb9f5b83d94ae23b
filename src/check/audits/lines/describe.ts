import { type Code, labelOf } from '../../../measure/code/code.ts';
import { Quoter, type Wanted } from '../../../measure/code/quote.ts';
import type { Finding, Line, LineCause, RateSpeed } from '../../result.ts';
import { formatSpeed } from '../../wording.ts';
import { speedsOf } from './readings.ts';
import type { Charge, Suspect } from './suspects.ts';

/** The rate of most gaming screens. */
const SHOWN_HZ = 144;

const WORDS: Record<LineCause, { fault: string; advice: string }> = {
  'per-frame': {
    fault: 'A step is taken once a frame',
    advice: "Multiply the step by the frame's time, or run this at a fixed tick rate.",
  },
  'per-frame-friction': {
    fault: 'Friction is applied once a frame',
    advice:
      "Raise the factor to the power of the frame's length in 60ths of a second, or run this at a fixed tick rate.",
  },
  'per-frame-easing': {
    fault: 'Easing is applied once a frame',
    advice: 'Turn the share k into 1 - (1 - k) ** n, for a frame of n 60ths of a second.',
  },
  'frame-counter': {
    fault: 'Frames are counted, not time',
    advice: 'Count time in place of frames, and test the count with >= or <=.',
  },
  'frame-time-in-fixed-step': {
    fault: "A fixed step uses the frame's time",
    advice: "Use the length of the fixed step here, and not the frame's.",
  },
  rounding: {
    fault: 'The step is rounded',
    advice: 'Keep the fraction, and round only to draw.',
  },
  'frame-cap': {
    fault: 'A step is taken in each frame that the limiter lets through',
    advice: 'Carry the leftover time forward, and take as many steps as it pays for.',
  },
};

const quoters = new WeakMap<Code, Map<string, Quoter>>();

/** `effect` is what the line was shown to do to something drawn, if anything. */
export function toLine(
  code: Code,
  suspect: Suspect,
  status: Line['status'],
  effect: Finding | undefined,
): Line {
  const { source, write, depth, cause, reading } = suspect;
  const faultySteps = suspect.charges.map(wantedFor);
  const rates = speedsOf(reading);
  const { fault, advice } = WORDS[cause];
  const size = effect
    ? sizeOf(effect.rates, effect.measure === 'speed' ? 'fast' : 'far')
    : sizeOf(rates, 'fast');
  return {
    file: source.file,
    ...quoterFor(code, source.file).quote(faultySteps),
    cause,
    status,
    fix: advice,
    isRewrite: false,
    faultySteps,
    summary: `${source.isEngine ? `In the engine, ${fault[0]?.toLowerCase()}${fault.slice(1)}` : fault}${size}`,
    rates,
    inEngine: source.isEngine,
    via: depth > 0 ? labelOf(write) : null,
  };
}

function wantedFor({ source, depth, cause, reading }: Charge): Wanted {
  const argument = depth === 1 ? reading.shape.argument : undefined;
  return { source, kind: depth > 0 ? 'call' : 'step', cause, argument };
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
