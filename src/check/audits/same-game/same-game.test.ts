import { describe, expect, test } from 'vitest';
import { checkScript, evidenceOf } from '../../../../tests/support/check.ts';
import { NO_INPUT, parseActions } from '../../../game/input.ts';
import { audit } from '../index.ts';

const CLOUD = "cloud += 30 * dt; dot(cloud, 20, 'cloud');";

function game(setup, frame) {
  return `let cloud = 0; ${setup}\nfunction frame(elapsed, now) { const dt = Math.min(elapsed, 0.1);\n${frame}\n${CLOUD}\n}`;
}

const faller = (landed) =>
  game(
    'let y = 30, fall = 0;',
    `const was = y;
    y += (fall + 900 * dt) * dt;
    fall += 1800 * dt;
    if (${landed}) { y = 520; fall = 0; }
    dot(80, y, 'hero');`,
  );

const jumper = (step, ledge) =>
  game(
    'let x = 0, h = 0, up = 0;',
    `if (up <= 0 && h <= 0) up = 1000;
    ${step}
    h = Math.max(0, h);
    const before = x;
    x += 150 * dt;
    if (before <= 100 && x > 100 && h < ${ledge}) x = 100;
    dot(x, 400 - h, 'hero');`,
  );
const EULER = 'up -= 3000 * dt;\nh += up * dt;';
const EXACT = 'h += (up - 1500 * dt) * dt;\nup -= 3000 * dt;';

const camera = (share) =>
  game(
    'let view = 0;',
    `view += (Math.floor(now / 700) * 250 - view) * ${share};
    dot(900 - view, 300, 'wall');`,
  );

const gun = (reload) =>
  game(
    'let shots = [], wait = 0;',
    `wait -= dt;
    ${reload}
    shots = shots.filter((shot) => (shot.x += 500 * dt) < 600);
    for (const shot of shots) dot(shot.x, 200, 'shot');`,
  );

const hopper = (inTick, inFrame) =>
  game(
    `let h = 0, up = 0, owed = 0.004, seen = 0, pressed = false;
    function tick() {
      if (pressed && h === 0) up = 500;
      up -= 2500 / 60;
      h = Math.max(0, h + up / 60);
      ${inTick}
    }`,
    `if (presses() > seen) { seen = presses(); pressed = true; }
    for (owed += dt; owed >= 1 / 60; owed -= 1 / 60) tick();
    ${inFrame}
    dot(100, 300 - h, 'hero');`,
  );
const TAPS = {
  input: { ...NO_INPUT, events: parseActions('Space@203ms Space@807ms Space@1411ms Space@2015ms') },
};

describe('a game that goes another way', () => {
  test('tunnels through a floor', async () => {
    const result = await checkScript(faller('y >= 520 && y <= 544'));
    expect(result.summary).toMatch(
      /^At 30 Hz the game goes another way, from 0\.[78] s on: the hero falls past y = 520, where it stops at 60 Hz/,
    );
    expect(result).toMatchObject({
      verdict: 'dependent',
      partsAt: { hz: 30 },
      findings: [{ cause: 'tunnelling', likelyLine: 'game.js:4' }],
    });
  });

  test('jumps too low for a ledge', async () => {
    const { verdict, findings } = await checkScript(jumper(EULER, 154));
    expect(verdict).toBe('dependent');
    expect(findings).toMatchObject([
      { hz: 30, cause: 'integration-error', likelyLine: 'game.js:5' },
    ]);
    expect(findings[0].difference).toContain('150 px at 30 Hz and 165 px at 240 Hz');
  });

  test('lands on a ledge at every rate but the slowest', async () => {
    const climber = game(
      'let h = 0, up = 0, x = 0;',
      `if (now > 500 && now < 540 && h === 0) up = 1000;
      ${EULER}
      x += 100 * dt;
      if (x > 80 && h < 155 && ground === 0) x = 80;
      if (x > 80) ground = 155;
      if (h <= ground) { h = ground; up = 0; }
      dot(x, 400 - h, 'hero');`,
    ).replace('x = 0;', 'x = 0, ground = 0;');
    expect((await checkScript(climber)).findings).toMatchObject([
      { hz: 30, cause: 'integration-error' },
    ]);
  });

  test.each([42, 55])('overshoots as it eases by %s * dt', async (rate) => {
    const { findings } = await checkScript(camera(`${rate} * dt`));
    expect(findings).toMatchObject([{ hz: 30, cause: 'unstable-easing', likelyLine: 'game.js:3' }]);
  });

  test.each([60, 40])('loses presses between %s ticks a second', async (rate) => {
    const { findings } = await checkScript(
      hopper('', 'pressed = false;').replaceAll('/ 60', `/ ${rate}`),
      TAPS,
    );
    expect(findings).toMatchObject([{ cause: 'lost-presses' }]);
    expect(findings[0].difference).toMatch(
      /^answers the press of Space [01] times out of 4, and 4 times at 30 Hz/,
    );
  });

  test.each([0.004, 0.008, 0.013])('loses presses that move a thing at once (%s)', async (owed) => {
    const lift = game(
      `let floor = 0, x = 0, owed = ${owed}, seen = 0, pressed = false;`,
      `if (presses() > seen) { seen = presses(); pressed = true; }
      for (owed += dt; owed >= 1 / 60; owed -= 1 / 60) { floor += pressed; pressed = false; }
      pressed = false;
      dot(x += 180 * dt, 190 - 14 * floor, 'lift');`,
    );
    const actions = 'Space@400ms Space@713ms Space@1027ms Space@1541ms Space@2358ms Space@2671ms';
    const input = { ...NO_INPUT, events: parseActions(actions) };
    expect(await checkScript(lift, { input })).toMatchObject({
      verdict: 'dependent',
      findings: [{ cause: 'lost-presses' }],
    });
  });

  test('drops the remainder of a wait', async () => {
    const { findings } = await checkScript(
      gun('if (wait <= 0) { wait = 0.11; shots.push({ x: 0 }); }'),
    );
    expect(findings).toMatchObject([
      {
        cause: 'dropped-remainder',
        difference: 'appears 7.5 times a second, and 8.6 times at 60 Hz',
        likelyLine: 'game.js:3',
      },
    ]);
  });

  test.each([
    [
      'a score',
      '',
      "write('Coins: ' + coins);",
      /text “Coins: #” reads \d+ after .*, and \d+ at 60 Hz/,
    ],
    ['a sound', "sound('coin');", '', /sound coin has played \d+ times? after/],
  ])('misses coins, which shows only in %s', async (_what, onCoin, show, sentence) => {
    const pickup = `x += 900 * dt;
      const coin = Math.round(x / 137);
      if (Math.abs(x - 137 * coin) < 8 && coin !== taken) { taken = coin; coins++; ${onCoin} }
      ${show}`;
    const { summary } = await checkScript(game('let x = 0, coins = 0, taken = 0;', pickup));
    expect(summary).toMatch(sentence);
  });

  test('jumps to another height at every rate', async () => {
    const { verdict } = await checkScript(jumper('up -= 3000 * dt;\nh += Math.round(up / 60);', 0));
    expect(verdict).toBe('dependent');
  });

  test('is found beside a crowd that is chaotic', async () => {
    const { findings } = await checkScript(
      `${PIT}\n${faller('y >= 520 && y <= 544').replace(CLOUD, 'pit(dt);')}`,
    );
    expect(findings.map(({ name }) => name)).toEqual(['hero']);
  });
});

const PIT = `const balls = Array.from({ length: 14 }, (_, i) => ({ x: 40 + 41 * i, y: 60 + ((i * 97) % 200), vx: ((i * 53) % 300) - 150, vy: 0 }));
function pit(dt) {
  for (const ball of balls) {
    ball.vy += 900 * dt; ball.x += ball.vx * dt; ball.y += ball.vy * dt;
    if (ball.y > 400) ball.vy = -Math.abs(ball.vy);
    if (ball.x < 0 || ball.x > 600) ball.vx = Math.sign(300 - ball.x) * Math.abs(ball.vx);
    for (const other of balls) {
      const dx = ball.x - other.x, dy = ball.y - other.y, far = dx * dx + dy * dy;
      const push = ((ball.vx - other.vx) * dx + (ball.vy - other.vy) * dy) / far;
      if (far < 1600 && push < 0) { ball.vx -= push * dx; ball.vy -= push * dy; other.vx += push * dx; other.vy += push * dy; }
    }
  }
  for (const ball of balls) dot(ball.x, ball.y, 'ball');
}`;

describe('the same game', () => {
  test.each([
    ['a floor that is swept', faller('y >= 520 && was <= 520')],
    ['an exact jump', jumper(EXACT, 154)],
    ['an easing that decays with time', camera('(1 - Math.exp(-150 * dt))')],
    ['a wait that carries over', gun('while (wait <= 0) { wait += 0.11; shots.push({ x: 0 }); }')],
    ['a press that waits for its tick', hopper('pressed = false;', ''), TAPS],
    [
      'a count of frames on show',
      game('let frames = [];', "frames.push(0); write('' + frames.length);"),
    ],
    [
      'a camera that trails a runner',
      game(
        'let x = 0, view = 0;',
        "x += 450 * dt; view += (x - view) * (1 - Math.exp(-5 * dt)); dot(x - view, 9, 'hero');",
      ),
    ],
  ])('%s passes with no drift', async (_name, source, options = {}) => {
    const result = await checkScript(source, options);
    expect(result.verdict).toBe('independent');
    expect(result.risks.map(({ id }) => id)).not.toContain('drift');
    expect(result.summary).toContain('It is the same game at every rate.');
  });

  test('what a random generator of its own spawns is no fault', async () => {
    const source = game(
      'let rocks = [], seed = 11; const roll = () => (seed = (seed * 48271) % 2147483647) / 2147483647;',
      `if (roll() < 3 * dt) rocks.push({ x: 0, speed: 80 + 200 * roll() });
      for (const rock of rocks) dot((rock.x += rock.speed * dt), 50, 'rock');`,
    );
    expect((await checkScript(source)).verdict).toBe('independent');
  });

  test('needs no runs near 60 Hz', async () => {
    const { runs } = await evidenceOf(jumper(EXACT, 154));
    expect(Object.keys(runs).join()).not.toContain('nearby');
  });

  test('a jump that is a little lower, and changes nothing, is a risk with its size', async () => {
    const { verdict, risks } = await checkScript(jumper(EULER, 0));
    expect(verdict).toBe('independent');
    expect(risks).toMatchObject([{ id: 'drift', file: 'game.js', line: 5 }]);
    expect(risks[0].summary).toContain('150 px at 30 Hz and 165 px at 240 Hz');
  });

  test.each([
    ['a ball pit', `${PIT}\n${game('', 'pit(dt);')}`],
    [
      'spawning by a chance that is scaled by time',
      game(
        'let rocks = [];',
        "if (random() < 3 * dt) rocks.push({ y: 0 }); for (const rock of rocks) dot(300, rock.y += 200 * dt, 'rock');",
      ),
    ],
  ])('%s is shown to differ by chance', async (_name, source) => {
    const evidence = await evidenceOf(source);
    expect(audit(evidence).result).toMatchObject({
      verdict: 'independent',
      summary: expect.stringContaining('no rate is to blame'),
    });

    const others = Object.entries(evidence.runs).filter(([key]) => !key.includes('nearby'));
    expect(audit({ ...evidence, runs: Object.fromEntries(others) }).result.verdict).toBe(
      'inconclusive',
    );
  });
});
