import { labelOf } from '../measure/code/code.ts';
import type { Channel } from '../measure/instruments/drawn/track.ts';
import type { Cause, CheckResult, Finding, Line, RateSpeed, Verdict } from './result.ts';

// What the command, the screen and the report say, so that they say it alike.

export const VERDICT_TITLES: Record<Verdict, string> = {
  independent: 'Independent of the refresh rate',
  dependent: 'Dependent on the refresh rate',
  inconclusive: 'Inconclusive',
};

export interface Advice {
  cause: string;
  fix: string;
  code: string;
}

const CATCH_UP = 'while (owed >= STEP) {\n  update(STEP);\n  owed -= STEP;\n}';

export const ADVICE: Record<Cause, Advice> = {
  'per-frame': {
    cause: 'It advances by a fixed amount on each frame.',
    fix: 'Multiply by the time since the last frame, or run the update at a fixed tick rate.',
    code: '// Not: x += speed\nx += speedPerSecond * dt;',
  },
  'per-frame-force': {
    cause: 'Friction, gravity or easing is applied once per frame, whatever the frame took.',
    fix: 'Scale what is added by the time step, and raise what is multiplied to its power.',
    code: '// Not: vy += gravity\nvy += gravity * dt;\n// Not: vx *= 0.98\nvx *= 0.98 ** (dt * 60);',
  },
  'per-frame-spawning': {
    cause: 'New things appear after a number of frames, or by a chance taken on each frame.',
    fix: 'Count time, not frames.',
    code: 'untilSpawn -= dt;\nif (untilSpawn <= 0) {\n  untilSpawn += interval;\n  spawn();\n}',
  },
  rounding: {
    cause: 'Each step is rounded, and what is rounded off depends on how long the frame is.',
    fix: 'Keep positions and times as fractions, and round only to draw.',
    code: 'x += speed * dt;\ndraw(Math.round(x));',
  },
  'frame-cap': {
    cause: 'Frames are skipped to cap the rate, but each one that runs takes the same step.',
    fix: 'Carry the leftover time forward, and take as many steps as it pays for.',
    code: `owed += dt;\n${CATCH_UP}`,
  },
  'clamped-step': {
    cause: 'The game takes at most one short step per frame, so it slows down below 60 FPS.',
    fix: 'Catch up with several short steps, and drop time only after a long stall.',
    code: `owed += Math.min(dt, 0.25);\n${CATCH_UP}`,
  },
  tunnelling: {
    cause: 'Tunnelling: one long step carries it right through what should have stopped it.',
    fix: 'Test the whole way from the last place to the new one, or move in short fixed steps.',
    code: '// Not: y >= top && y <= bottom\nif (lastY <= top && y >= top) land();',
  },
  'integration-error': {
    cause:
      'Integration error: speed and place are stepped in turn, so the curve depends on the length of a step.',
    fix: 'Move by the mean speed of the step, with each force scaled by dt; or take fixed steps.',
    code: 'y += (vy + (gravity * dt) / 2) * dt;\nvy += gravity * dt;',
  },
  'unstable-easing': {
    cause:
      'Unstable easing: a share that is multiplied by dt passes 1 in a long frame, and overshoots.',
    fix: 'Let the distance that is left decay with time.',
    code: '// Not: x += (target - x) * rate * dt\nx += (target - x) * (1 - Math.exp(-rate * dt));',
  },
  'lost-presses': {
    cause: 'Lost presses: a press is forgotten before any update has read it.',
    fix: 'Keep a press until an update has used it, and clear it there, not once a frame.',
    code: 'function update() {\n  if (jumpPressed) jump();\n  jumpPressed = false;\n}',
  },
  'dropped-remainder': {
    cause:
      'A dropped remainder: a timer starts afresh when it runs out, so each wait is rounded up to whole frames.',
    fix: 'Carry the time that was left over into the next wait.',
    code: '// Not: cooldown = interval\nwhile (cooldown <= 0) {\n  cooldown += interval;\n  fire();\n}',
  },
  'another-way': {
    cause: 'Something in the update depends on the length of a frame.',
    fix: 'Run the update in fixed steps, so that it is the same at every rate.',
    code: `owed += Math.min(dt, 0.25);\n${CATCH_UP}`,
  },
};

const VERBS: Record<Channel, string> = {
  position: 'moves',
  rotation: 'turns',
  size: 'changes size',
  value: 'changes',
  animation: 'animates',
  picture: 'change',
  spawning: 'appears',
};

export const CHANNEL_NAMES: Record<Channel, string> = {
  position: 'movement',
  rotation: 'rotation',
  size: 'size',
  value: 'value',
  animation: 'animation',
  picture: 'picture',
  spawning: 'spawning',
};

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSpeed(speed: number | null): string {
  return speed === null ? 'unavailable' : `${speed.toFixed(2)}×`;
}

/** Such as "circle #ff0000 20×20 from (40, 90) and 3 more". */
export function findingTitle({ name, count }: Finding): string {
  return count > 1 ? `${name} and ${count - 1} more` : name;
}

export function formatSeconds(timeMs: number): string {
  return `${(timeMs / 1000).toFixed(1)} s`;
}

/** The rate at which a speed is furthest from that at 60 Hz. */
export function worstOf(rates: RateSpeed[]): RateSpeed {
  const offBy = ({ speed }: RateSpeed): number => Math.abs(Math.log(speed ?? 1));
  return rates.reduce((worst, rate) => (offBy(rate) > offBy(worst) ? rate : worst));
}

/** What one finding does at the rate where it is worst. */
export function describeFinding(finding: Finding): string {
  const { name, channel, measure, rates, difference } = finding;
  if (difference) return `At ${finding.hz} Hz the ${name} ${difference}.`;
  const { hz, speed } = worstOf(rates);
  if (speed === 0) return `The ${name} stands still at ${hz} Hz.`;
  const how = measure === 'speed' ? 'fast' : 'far';
  return `The ${name} ${VERBS[channel]} ${formatSpeed(speed)} as ${how} at ${hz} Hz as at 60 Hz.`;
}

/** How many lines are confirmed, and then what is `drawn` wrongly, or else what the first does. */
export function describeLines(confirmed: Line[], drawn: string | undefined): string {
  const [first] = confirmed;
  const count = `${plural(confirmed.length, 'line')} ${confirmed.length === 1 ? 'makes' : 'make'} the game depend on the refresh rate.`;
  if (drawn || !first) return `${count} ${drawn}`;
  return `${count} At ${labelOf(first)}, ${first.summary[0]?.toLowerCase()}${first.summary.slice(1)}.`;
}

/** For the findings that neither a line nor a patch answers for: their causes, the worst first. */
export function adviceFor({ findings, repaired, needsFixedStep }: CheckResult): Advice[] {
  if (repaired?.verdict === 'independent' || needsFixedStep) return [];
  const unexplained = findings.filter(({ lines }) => lines.length === 0);
  return [...new Set(unexplained.map((finding) => finding.cause))].map((cause) => ADVICE[cause]);
}
