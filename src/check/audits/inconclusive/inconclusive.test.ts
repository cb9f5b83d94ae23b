import { expect, test } from 'vitest';
import { checkScript, evidenceOf, keyIn } from '../../../../tests/support/check.ts';
import { NO_INPUT, parsePress, withEvents } from '../../../game/input.ts';
import { NOT_LISTENING, unplayed } from '../../../measure/play.ts';
import { audit } from '../index.ts';

const ORNAMENT = 'function frame(dt, now) { dot(now / 10) }';
const PLAYED = 'function frame(dt, now) { dot(now / 10, isPressed() ? 50 : 0) }';
const input = withEvents(NO_INPUT, parsePress('Space@1s'));

/** The result once `alter` has had its way with the evidence of a game that passes. */
async function judgedAfter(alter, source = ORNAMENT, options = {}) {
  const evidence = await evidenceOf(source, options);
  expect(audit(evidence).result.verdict).toBe('independent');
  const copy = structuredClone(evidence);
  for (const recording of Object.values(copy.runs)) alter(recording, copy);
  return audit(copy).result;
}

const refused = (words) => ({ verdict: 'inconclusive', summary: expect.stringContaining(words) });

test.each([
  ['threw', { errors: ['ReferenceError: Phaser is not defined'] }, 'it threw ReferenceError'],
  ['lacks a script', { lostScripts: ['game.js'], missing: ['game.js'] }, 'game.js is missing'],
  [
    'had one blocked',
    { lostScripts: ['https://a/b.js'], blocked: ['https://a/b.js'] },
    'was blocked',
  ],
])('does not pass a spinner in front of a game that %s', async (_name, problems, words) => {
  const result = await judgedAfter(({ problems: known }, evidence) => {
    Object.assign(known, problems);
    // It fails just as much when it is not rewritten.
    const key = keyIn(evidence, { kind: 'steady', hz: 60 });
    evidence.runs[JSON.stringify({ ...JSON.parse(key), isRewritten: false })] = evidence.runs[key];
  });
  expect(result).toMatchObject(refused(words));
});

test('passes a game that answers to input, though its visitor counter was blocked', async () => {
  const lost = { lostScripts: ['https://a/b.js'], blocked: ['https://a/b.js'] };
  const result = await judgedAfter(({ problems }) => Object.assign(problems, lost), PLAYED, {
    input,
    play: { kind: 'played', summary: 'Space acts on it.' },
  });
  expect(result.verdict).toBe('independent');
});

test('does not pass a game that was not played, but still fails one', async () => {
  const play = unplayed('Enter gets past a screen.');
  expect(await checkScript(ORNAMENT, { play })).toMatchObject({ ...refused('not played'), play });
  const faulty = 'let x = 0; function frame() { dot(x += 1) }';
  expect(await checkScript(faulty, { play })).toMatchObject({ verdict: 'dependent' });
});

test('passes a game that was only watched, and says so', async () => {
  expect(await checkScript(ORNAMENT, { play: NOT_LISTENING })).toMatchObject({
    verdict: 'independent',
    notes: [NOT_LISTENING.summary],
  });
});

test('names the functions that never ran, those first that write per frame', async () => {
  const source = `${ORNAMENT}
    function reward(player) { player.score += 10 }
    class Boss { update() { this.x += 2 } fall(dt) { this.y += 90 * dt } }`;
  expect((await checkScript(source)).coverage.neverRan).toEqual([
    { name: 'Boss.update', file: 'game.js', line: 3, writesPerFrame: true },
    { name: 'reward', file: 'game.js', line: 2, writesPerFrame: false },
    { name: 'Boss.fall', file: 'game.js', line: 3, writesPerFrame: false },
  ]);
});

test('does not pass a start screen', async () => {
  const source = 'function frame(dt, now) { dot(now / 10); write("Click to begin") }';
  expect(await checkScript(source)).toMatchObject(refused('“Click to begin”'));
});

test('does not pass a game that a limit hid some of, and says the limit', async () => {
  const result = await judgedAfter(({ drawn }) => drawn[0]?.limits.push('Too many things.'));
  expect(result).toMatchObject({
    ...refused('Too many things.'),
    coverage: { limits: ['Too many things.'] },
  });
});

test('does not pass a game with a worker that was not followed', async () => {
  const result = await judgedAfter(({ diagnostics }) =>
    diagnostics.unfollowed.push({ what: 'worker', url: 'w.js' }),
  );
  expect(result).toMatchObject(refused('a worker that could not be followed (w.js)'));
});

test('does not pass a game without the probe that was named', async () => {
  expect(await checkScript(ORNAMENT, { probes: ['score'] })).toMatchObject(refused('"score"'));
});

test('does not pass on evidence that lacks a run, or on a run that hung', async () => {
  const lacking = await judgedAfter((_, { runs }) => delete runs[keyIn({ runs }, { hz: 144 })]);
  expect(lacking).toMatchObject(refused('lacks runs'));
  const hung = await judgedAfter((_, { runs }) =>
    Object.assign(runs[keyIn({ runs }, { hz: 240 })], { stopped: 'It hung.' }),
  );
  expect(hung).toMatchObject(refused('It hung.'));
});

test('at the time limit, reports what the finished runs showed', async () => {
  const evidence = await evidenceOf('let x = 0; function frame() { dot(x += 1) }');
  const runs = Object.entries(evidence.runs).filter(([key]) => {
    const { kind, hz, changes } = JSON.parse(key);
    return kind !== 'trial' && hz !== 30 && changes.length === 0;
  });
  const { result } = audit({
    ...evidence,
    runs: Object.fromEntries(runs),
    stopped: 'Out of time.',
  });
  expect(result).toMatchObject({
    verdict: 'dependent',
    lines: [{ status: 'suspected' }],
    repaired: null,
    notes: [expect.stringContaining('Out of time.')],
  });
});

test('runs a game as it is served when rewriting breaks it, and says so', async () => {
  const source =
    'function frame(dt, now) { dot(String(frame).includes("/*l" + "l*/") ? 0 : now / 10) }';
  expect(await checkScript(source)).toMatchObject({
    verdict: 'independent',
    coverage: { limits: [expect.stringContaining('no line can be named')] },
  });
});

test('does not pass a game that hung in short and long frames', async () => {
  const result = await judgedAfter((_, { runs }) =>
    Object.assign(runs[keyIn({ runs }, { kind: 'uneven' })], { stopped: 'It hung.' }),
  );
  expect(result).toMatchObject(refused('It hung.'));
});

test('does not pass a line that could not be tried, though its write is in an engine', async () => {
  const engine = 'function push(body, by) { body.x += by }';
  const source = 'const o = { x: 0 }; function frame(dt, now) { dot(now / 10); push(o, 0.5) }';
  const hangInTrials = (_, { runs }) => {
    for (const [name, run] of Object.entries(runs))
      if (JSON.parse(name).kind === 'trial') run.stopped = 'It hung.';
  };
  expect(await judgedAfter(hangInTrials, source, { engine })).toMatchObject(
    refused('could not be tried'),
  );
});
