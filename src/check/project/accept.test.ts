import { describe, expect, test } from 'vitest';
import { checkScript, evidenceOf } from '../../../tests/support/check.ts';
import { NO_INPUT, parsePress, withEvents } from '../../game/input.ts';
import { INPUT_IGNORED } from '../../measure/play.ts';
import { audit } from '../audits/index.ts';
import { toSarif } from '../ci/sarif.ts';
import { acceptanceOf, withoutHash } from './accept.ts';
import { compareBuilds } from './rebuild.ts';
import { judgeProject } from './verdict.ts';

const SKY = { file: 'game.js', code: 'cloud += 0.5', reason: 'Only decoration' };
const PRESS = { input: withEvents(NO_INPUT, parsePress('Space@1s')) };

/** A right hero and a cloud that moves once a frame, with `more` on lines of its own. */
function game(more = '', setup = '') {
  return `let hero = 0, cloud = 0, x = 0, due = 0, calls = 0
    ${setup}
    function frame(dt, now) {
      dot(hero += 90 * dt, 0, 'hero')
      cloud += 0.5
      ${more}
      dot(cloud, 300, 'cloud')
    }`;
}

const check = async (source, options, name = '') => ({
  ...(await checkScript(source, options)),
  name,
});
const judge = async (source, accept = [SKY], options = {}) =>
  judgeProject([await check(source, options)], accept);
const codes = ({ lines }) => lines.map(({ code }) => code);

describe('an accepted line', () => {
  test('no longer fails the run, nor does the drawn finding that it explains', async () => {
    const checked = [await check(game())];
    expect(judgeProject(checked)).toMatchObject({ verdict: 'dependent', findings: [{}] });
    const result = judgeProject(checked, [SKY]);
    expect(result).toMatchObject({
      verdict: 'independent',
      summary: expect.stringContaining('Apart from 1 accepted line'),
      lines: [],
      findings: [],
      accepted: [{ line: 5, reason: SKY.reason }],
      unmatched: [],
    });
    for (const { speed } of result.rates) expect(speed).toBeCloseTo(1, 1);
  });

  test('survives edits elsewhere, a formatter, and a comment that quotes it', async () => {
    const edited = `// Mind cloud += 0.5\n\n${game('x += 0.55 * dt', 'const other = "cloud += 0.5"')}`;
    const result = await judge(edited.replace('      cloud += 0.5\n', 'cloud+=0.5;\n'));
    expect(result).toMatchObject({ verdict: 'independent', accepted: [{ line: 7 }] });
  });

  test.each([
    ['fixed', 'cloud += 0.5 * dt * 60', 'independent'],
    ['changed', 'cloud += 0.55', 'dependent'],
    ['joined by another fault', 'cloud += 0.5; dot(x += 2, 99)', 'dependent'],
  ])('is reported once it is %s', async (_, code, verdict) => {
    const result = await judge(game().replace('cloud += 0.5', code));
    expect(result).toMatchObject({ verdict, accepted: [], unmatched: [SKY] });
  });
});

describe('accepting hides', () => {
  test('no other line', async () => {
    const result = await judge(game("dot(x += 2, 600, 'enemy')"));
    expect(result.verdict).toBe('dependent');
    expect(codes(result)).toEqual(['x += 2']);
    expect(result.findings.map(({ name }) => name)).toEqual([expect.stringContaining('enemy')]);
    expect(result.summary).toMatch(/1 line makes.*enemy/);
  });

  test('no second line that moves the same thing', async () => {
    const result = await judge(game('cloud += 0.25'));
    expect(result).toMatchObject({ verdict: 'dependent', findings: [{}] });
    expect(codes(result)).toEqual(['cloud += 0.25']);
  });

  test('not the same code in another file', async () => {
    const checked = await check(game());
    const [line] = checked.lines;
    const twin = { ...line, file: 'other/game.js' };
    const result = judgeProject([{ ...checked, lines: [line, twin] }], [SKY]);
    expect(result).toMatchObject({ verdict: 'dependent', lines: [twin] });
  });

  const TWIN = `const enemy = (() => { let cloud = 0; return { move() {
    cloud += 0.5
    dot(cloud, 600, 'enemy') } } })()`;

  test('not the same code twice in the file, which must each be named', async () => {
    const checked = [await check(game('enemy.move()', TWIN))];
    const result = judgeProject(checked, [SKY]);
    expect(result).toMatchObject({ verdict: 'dependent', accepted: [], lines: [{}, {}] });
    expect(result.unmatched[0].problem).toContain('"within": "frame"');

    const entries = result.lines.map((line) => acceptanceOf(line, 'Why not'));
    expect(entries.map(({ within }) => within).sort()).toEqual(['frame', 'move']);
    expect(judgeProject(checked, [entries[0]]).lines).toEqual([result.lines[1]]);
    expect(judgeProject(checked, entries).verdict).toBe('independent');
    expect(judgeProject(checked, [SKY, SKY]).verdict).toBe('independent');
  });

  test('no copy that runs while the one that was meant does not', async () => {
    const result = await judge(game('', TWIN), [{ ...SKY, within: 'move' }]);
    expect(result.verdict).toBe('dependent');
    expect((await judge(game('', TWIN))).verdict).toBe('dependent');
  });

  test('no copy in the same function', async () => {
    const checked = [await check(game('cloud += 0.5'))];
    const [first, second] = checked[0].lines.toSorted((a, b) => a.line - b.line);
    expect(second.within).toBe('frame (2 of 2)');
    expect(judgeProject(checked, [acceptanceOf(first, 'One')]).lines).toEqual([second]);
  });

  // The length of a list is no write that the check could name.
  const LINELESS = 'const ticks = []';

  test('no drawn finding that has no line', async () => {
    const result = await judge(game("ticks.push(0); dot(ticks.length, 600, 'enemy')", LINELESS));
    expect(result).toMatchObject({ verdict: 'dependent', lines: [], accepted: [{}] });
    expect(result.findings.map(({ name }) => name)).toEqual([expect.stringContaining('enemy')]);
  });

  test('no drawn finding that it explains only in part', async () => {
    const source = game('ticks.push(0)', LINELESS).replace('(cloud,', '(cloud + ticks.length / 2,');
    const result = await judge(source);
    expect(result).toMatchObject({ verdict: 'dependent', lines: [], findings: [{ lines: [] }] });
  });

  test('no input that was never answered', async () => {
    const result = await judge(game(), [SKY], { ...PRESS, play: INPUT_IGNORED });
    expect(result.verdict).toBe('inconclusive');
    expect(result.summary).toContain('The input changed nothing');
    const played = await judge(
      game("if (isPressed()) dot(x += 50 * dt, 99, 'shot')"),
      [SKY],
      PRESS,
    );
    expect(played.verdict).toBe('independent');
  });

  test.each([
    ['is missing', (runs, name) => delete runs[name], /lacks runs/],
    ['hung', (runs, name) => Object.assign(runs[name], { stopped: 'It hung.' }), /It hung/],
    ['threw', (runs, name) => runs[name].problems.errors.push('TypeError'), /threw TypeError/],
  ])('no scaled run that %s', async (_, spoil, cause) => {
    const evidence = await evidenceOf(game());
    spoil(
      evidence.runs,
      Object.keys(evidence.runs).find((name) => /"hz":144.*scale/.test(name)),
    );
    const result = judgeProject([{ ...audit(evidence).result, name: '' }], [SKY]);
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      summary: expect.stringMatching(cause),
    });
  });
});

test.each([
  ['dist/assets/index-Bx3k-9aQ.js', 'dist/assets/index-*.js'],
  ['main.4f2a91c0d7.js', 'main.*.js'],
  ['chunk-K7Q2MZXA.js', 'chunk-*.js'],
  ['src/enemy-BossRush.js', 'src/enemy-BossRush.js'],
  ['assets/enemy-movement.js', 'assets/enemy-movement.js'],
])('%s goes by the name %s', (file, name) => {
  expect(withoutHash(file)).toBe(name);
});

test('an entry made from a built file survives a new hash, and one path is not another', async () => {
  const checked = await check(game());
  const at = (path) => [{ ...checked, lines: [{ ...checked.lines[0], path }] }];
  const entry = acceptanceOf(at('dist/assets/index-Bx3k-9aQ.js')[0].lines[0], 'Sky');
  expect(judgeProject(at('dist/assets/index-C0ffee_1.js'), [entry]).verdict).toBe('independent');
  expect(judgeProject(at('dist/assets/boss-C0ffee_1.js'), [entry]).verdict).toBe('dependent');
});

describe('scenarios', () => {
  test('give the worst verdict, with the lines of all', async () => {
    const sky = await check(game(), {}, 'sky');
    const boss = await check(game("dot(x += 2, 600, 'enemy')"), {}, 'boss');
    const still = await check('function frame() { dot(1) }', {}, 'still');
    expect(codes(judgeProject([sky, boss])).sort()).toEqual(['cloud += 0.5', 'x += 2']);
    expect(judgeProject([sky, still, boss], [SKY])).toMatchObject({
      verdict: 'dependent',
      summary: expect.stringContaining('1 of 3 scenarios ("boss")'),
      lines: [{ code: 'x += 2' }],
      accepted: [{ code: SKY.code }],
      scenarios: [{ verdict: 'independent' }, { verdict: 'inconclusive' }, { name: 'boss' }],
    });
    expect(judgeProject([sky, still], [SKY])).toMatchObject({
      verdict: 'inconclusive',
      unmatched: [],
    });
  });
});

describe('after a rebuild', () => {
  test('says what is fixed and what is new, and not what only moved or is still wrong', async () => {
    const before = await judge(game('dot(x += 2, 600)'), []);
    const edited = game('dot(x += 120 * dt, 600)\ndot(due += 3, 700)').replace('0.5', '0.7');
    const changes = compareBuilds(before, await judge(`\n\n${edited}`, []));
    expect([codes(changes.fixed), codes(changes.new)]).toEqual([['x += 2'], ['due += 3']]);
    expect(changes.summary).toBe('1 fixed, 1 new, 1 still there.');
  });

  test('calls nothing fixed that was only accepted, or not seen', async () => {
    const before = await judge(game(), []);
    expect(compareBuilds(before, await judge(game())).summary).toBe('0 fixed, 0 new.');
    const broken = await judge('function frame() { dot(1) }', []);
    expect(compareBuilds(before, broken).summary).toBe('0 fixed, 0 new, 1 not seen this time.');
  });
});

describe('a risk', () => {
  const LEAPING = 'let x = 0\nfunction frame(dt) {\n  x += 90 * dt; dot(x)\n}';

  test('is accepted by code from its line or by its id, and only in its own file', async () => {
    const checked = [await check(LEAPING)];
    const left = (file, code) => {
      const { risks, unmatched } = judgeProject(checked, [{ file, code, reason: 'Meant' }]);
      return [risks.map(({ id }) => id), unmatched.length];
    };
    expect(left('game.js', 'x += 90*dt')).toEqual([[], 0]);
    expect(left('game.js', 'time-jump')).toEqual([[], 0]);
    expect(left('other.js', 'time-jump')).toEqual([['time-jump'], 1]);
  });

  test('is a warning on its line in SARIF', async () => {
    const [{ results }] = toSarif(judgeProject([await check(LEAPING)]), 'looplab.json').runs;
    const physicalLocation = { artifactLocation: { uri: 'game.js' }, region: { startLine: 3 } };
    expect(results).toMatchObject([
      { ruleId: 'time-jump', level: 'warning', locations: [{ physicalLocation }] },
    ]);
  });
});
