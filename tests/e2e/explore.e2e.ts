// Exploring, scripted input and recording, in an installed Chromium.
import { expect, test } from '@playwright/test';
import { runnerImport } from 'vite';
import { pageScript } from '../../scripts/page-script-plugin.ts';
import { describeInput, NO_INPUT, parseActions, withEvents } from '../../src/game/input.ts';
import { GAMES, KEYS, LONG_LEVEL, MENU, page } from './explore-pages.ts';

let driver: typeof import('./explore-driver.ts');
test.beforeAll(async () => {
  const path = `${import.meta.dirname}/explore-driver.ts`;
  driver = (await runnerImport<typeof driver>(path, { plugins: [pageScript()] })).module;
});
test.afterAll(() => driver.closeBrowser());

test('gets past a splash that counts frames and two menus, and plays at another rate', async () => {
  const html = page(
    `${KEYS}
    pen = view.getContext('2d');
    let screen = 'splash', frames = 0, x = 100, shot = 0, isPaused = false;
    quit.onclick = () => log.add('quit');
    begin.onclick = () => { menu.remove(); screen = 'story'; };
    addEventListener('keydown', ({ code }) => {
      if (code === 'Enter' && screen === 'play') log.add((isPaused = !isPaused) && 'paused');
      if (code === 'Enter' && screen === 'story') screen = 'play';
    });
    function frame(now) {
      if (screen === 'splash') {
        pen.fillText('A studio presents', 300, 300);
        if (++frames === 45) { screen = 'menu'; menu.style.display = 'block'; }
      }
      if (screen === 'story') pen.fillText('Once upon a time', 300, 300);
      if (screen !== 'play') return;
      if (down.has('KeyD') && !isPaused) log.add('right'), x += 2;
      if (down.has('KeyV') && !isPaused) log.add('fire'), shot = now + 300;
      if (now < shot) pen.strokeRect(x, 0, 1, 300);
      pen.fillRect(x, 300, 20, 20);
      pen.fillText(isPaused ? 'Paused' : 'V fires', 10, 10);
    }`,
    `<div id="menu" style="display: none; position: fixed; left: 370px; top: 290px">
      <button id="quit">Quit</button><br><br><button id="begin">New game</button></div>`,
  );
  await driver.withPage(html, async (session) => {
    const found = await driver.exploreIn(session);
    expect(found.explored?.steps).toEqual([
      'A click on "New game" gets past a screen',
      'Enter starts the game',
      'D moves it',
    ]);
    expect(found.seconds).toBeLessThan(10);
    expect(await driver.logOf(session, found, 240)).toEqual(['right', 'fire']);
  });
});

test('finds a wordless WebGL button, turns back from the wrong one, and does so each time', async () => {
  const html = page(
    `const gl = view.getContext('webgl'), program = gl.createProgram();
    [[gl.VERTEX_SHADER, 'attribute vec2 at; void main() { gl_Position = vec4(at, 0, 1); }'],
     [gl.FRAGMENT_SHADER, 'void main() { gl_FragColor = vec4(1); }']].forEach(([type, source]) => {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source); gl.compileShader(shader); gl.attachShader(program, shader);
    });
    gl.linkProgram(program); gl.useProgram(program); gl.clearColor(0, 0, 0, 1);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.enableVertexAttribArray(0); gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    function draw(...boxes) {
      const corners = boxes.flatMap(([x, y]) => [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]]
        .flatMap(([dx, dy]) => [(x + 30 * dx) / 400 - 1, 1 - (y + 15 * dy) / 300]));
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.DYNAMIC_DRAW);
      gl.clear(gl.COLOR_BUFFER_BIT); gl.drawArrays(gl.TRIANGLES, 0, corners.length / 2);
    }
    ${KEYS}
    const buttons = { credits: [310, 330], play: [690, 90] };
    let screen = 'menu', x = 100;
    view.onclick = ({ x, y }) => {
      for (const [name, [left, top]] of Object.entries(buttons)) {
        if (screen === 'menu' && Math.abs(x - left) < 30 && Math.abs(y - top) < 15) log.add(screen = name);
      }
    };
    function frame() {
      if (screen === 'menu') draw(...Object.values(buttons));
      if (screen === 'credits') draw([9, 9], [9, 9], [9, 9], [9, 9]);
      if (screen === 'play') draw([x += down.has('ArrowRight'), 300]);
    }`,
  );
  await driver.withPage(html, async (session) => {
    const found = await driver.exploreIn(session);
    expect(found.explored?.steps).toEqual([
      'A click at 690,90 starts the game',
      'ArrowRight moves it',
    ]);
    expect(await driver.logOf(session, found, 144)).toEqual(['play']);
    expect(await driver.exploreIn(session)).toEqual(found);
  });
});

test('takes neither noting a key, nor leaving the page, for play', async () => {
  const html = page(`const noted = {};
    onkeydown = ({ code }) => {
      if (code === 'ArrowRight') noted.right = true;
      if (code === 'Enter') location.href = '/elsewhere';
    };
    function frame(now) { box(now / 10, 9); }`);
  expect(await driver.withPage(html, driver.exploreIn)).toMatchObject({
    explored: { steps: [], limits: [] },
    input: NO_INPUT,
    play: { kind: 'unplayed' },
  });
});

for (const [name, [html, steps]] of Object.entries(GAMES)) {
  test(`plays ${name}`, () =>
    driver.withPage(html, async (session) => {
      const found = await driver.exploreIn(session);
      expect(found).toMatchObject({ explored: { steps }, play: { kind: 'played' } });
      expect(await driver.logOf(session, found, 30)).toEqual(['played']);
    }));
}

test('takes a menu for play neither when it explores nor when it is given input', () =>
  driver.withPage(MENU, async (session) => {
    const kindWith = async (actions: string, explore = true) =>
      (await driver.exploreIn(session, { actions, explore })).play.kind;
    expect(await kindWith('')).toBe('unplayed');
    expect(await kindWith('Enter@0.3s ArrowDown@1s')).toBe('unplayed');
    expect(await kindWith('Enter@0.3s', false)).toBe('watched');
    expect(await kindWith('Enter@0.3s F8@0.6s D@1s')).toBe('played');
  }));

test('takes clicks for play where a hero glides to them, and not where a cursor glides to an item', async () => {
  const kindOf = async (goal: string) => {
    const html = page(`let y = 100, goal = 100, isOn = false;
      onpointerdown = (event) => { goal = ${goal}; };
      function frame(now, dt) {
        y += (goal - y) * (1 - Math.exp(-12 * dt));
        if (isOn) box(now, 0);
        box(250, y); say('One', 300, 200); say('Two', 300, 400);
      }`);
    const actions = '300,200@0.3s 300,400@1.5s';
    return (await driver.withPage(html, (session) => driver.exploreIn(session, { actions }))).play
      .kind;
  };
  expect(await kindOf('Math.hypot(event.x, event.y)')).toBe('played');
  expect(await kindOf('event.y < 300 ? 200 : 400')).toBe('unplayed');
});

test('takes a key that sets something going for play only if no code lies behind it', async () => {
  const kindOf = async (more: string) => {
    const html = `<canvas id="view"></canvas><script>let x = 0, isOn = false;
      onkeydown = () => { isOn = true; };
      setInterval(() => {
        if (isOn) x += 2;
        ${more}
        view.getContext('2d').fillRect(x, 9, 9, 9);
      }, 20);</script>`;
    const actions = 'Enter@0.3s';
    return (await driver.withPage(html, (session) => driver.exploreIn(session, { actions }))).play
      .kind;
  };
  expect([await kindOf(''), await kindOf('if (x > 9000) x++;')]).toEqual(['played', 'unplayed']);
});

test('plays on to a second room, and learns the key that pauses', () =>
  driver.withPage(LONG_LEVEL, async (session) => {
    const found = await driver.exploreIn(session, { exploreSeconds: undefined });
    expect(found.explored?.pauseKey).toBe('P');
    expect(await driver.logOf(session, found, 30)).toEqual(['second room']);
  }));

const ACTIONS = [
  'right:100,100@0.1s',
  'wheel:0,120@0.3s',
  'touch:200,200..260,200@0.4s-0.6s',
  'touch2:300,300@0.45s',
  'pad:LeftX=-0.5@0.7s-0.9s',
  'pad:A@0.8s',
  '400,300@1s',
  'look:30,-5@1.2s',
];

test('gives a game every device', async () => {
  const html =
    page(`const hear = (type, tell) => addEventListener(type, (event) => log.add(type + ' ' + tell(event)));
    hear('mousedown', ({ button, x }) => [button, x]);
    hear('wheel', ({ deltaY, x, target }) => [deltaY, x, target.id]);
    for (const type of ['touchstart', 'touchend']) {
      hear(type, ({ changedTouches: [touch], touches }) => [touch.clientX, touches.length]);
    }
    hear('gamepadconnected', ({ gamepad }) => gamepad.index);
    view.addEventListener('touchstart', (event) => event.preventDefault());
    view.oncontextmenu = () => false;
    view.onclick = () => view.requestPointerLock();
    view.onmousemove = (event) => document.pointerLockElement && log.add('look ' + [event.movementX, event.movementY]);
    function frame() {
      const [pad] = navigator.getGamepads();
      if (pad) log.add('pad ' + [pad.axes[0], pad.buttons[0].pressed]);
    }`);
  const input = withEvents(NO_INPUT, parseActions(ACTIONS.join(' ')));
  expect(
    await driver.withPage(html, (session) => driver.logOf(session, { input, seconds: 1.5 }, 30)),
  ).toEqual([
    'mousedown 2,100',
    'wheel 120,100,view',
    'touchstart 200,1',
    'touchstart 300,2',
    'touchend 300,1',
    'touchend 260,0',
    'gamepadconnected 0',
    'pad -0.5,false',
    'pad -0.5,true',
    'pad 0,false',
    'mousedown 0,400',
    'look 30,-5',
  ]);
});

test('records every device', async () => {
  // After a game has run in it, the browser never answers a real wheel event.
  await driver.closeBrowser();
  const html = page(`view.addEventListener('touchstart', (event) => event.preventDefault());
    view.oncontextmenu = () => false;
    view.onclick = () => view.requestPointerLock();
    function frame() {}`);
  await driver.withPage(html, async (session) => {
    const { devtools, events, send } = await driver.record(session);
    const play = async (actions: string) => {
      for (const event of parseActions(actions)) await send(event);
    };
    const expectLast = (action: string) =>
      expect
        .poll(
          () =>
            describeInput({ ...NO_INPUT, events })
              .at(-1)
              ?.split('@')[0],
        )
        .toBe(action);

    await play('right:100,100@0s');
    await expectLast('right:100,100');
    await devtools.send('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      x: 100,
      y: 100,
      deltaX: 0,
      deltaY: 120,
    });
    await expectLast('wheel:0,120');
    await play('touch:200,200..260,200@0s');
    await expectLast('touch:200,200..260,200');
    await send({ atMs: 0, type: 'gamepad', pad: 2, control: 'LeftX', value: -0.51 });
    await expectLast('pad2:LeftX=-0.5');
    await play('400,300@0s move:430,295@0s');
    await expectLast('look:30,-5');
  });
});
