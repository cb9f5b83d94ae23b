// Small games, each of which stands for one way of answering to input. `log` is read afterwards.

/** `script` defines `frame(now, dt)`, which may use the keys that are `down`, `box()` and `say()`. */
export function page(script: string, markup = ''): string {
  return `<meta charset="utf-8"><body style="margin: 0"><canvas id="view" width="800" height="600"></canvas>${markup}<script>
    const log = new Set(), down = new Set();
    let pen, last = 0;
    const box = (x, y, size = 20) => (pen ??= view.getContext('2d')).fillRect(x, y, size, size);
    const say = (text, x, y) => (pen ??= view.getContext('2d')).fillText(text, x, y);
    ${script}
    requestAnimationFrame(function tick(now) {
      pen?.clearRect(0, 0, 800, 600);
      frame(now, (now - last) / 1000);
      last = now;
      requestAnimationFrame(tick);
    });
  </script>`;
}

export const KEYS = `addEventListener('keydown', (event) => down.add(event.code));
  addEventListener('keyup', (event) => down.delete(event.code));`;

/** Enter leaves a title for a menu, which only F8 leaves. */
export const MENU = page(`let screen = 0, item = 0, x = 0;
  onkeydown = ({ code }) => {
    if (code === 'Enter' && screen === 0) screen = 1;
    if (code === 'F8') screen = 2;
    if (code === 'ArrowDown' && screen === 1) item = (item + 1) % 3;
  };
  function frame(now, dt) {
    box(now / 10 % 800, 20);
    if (screen === 0) say('ようこそ', 300, 300);
    if (screen === 2) box(x += 99 * dt * down.has('KeyD'), 300);
    if (screen !== 1) return;
    ['ひとり', 'ふたり', 'おわり'].forEach((text, at) => say((at === item ? '▶ ' : '') + text, 300, 200 + 50 * at));
  }
  ${KEYS}`);

/** Each with what exploring says of it. */
export const GAMES: Record<string, [html: string, steps: string[]]> = {
  'a start key that changes nothing until an arrow is held': [
    page(`${KEYS} let isOn = false, x = 100;
      function frame(now, dt) {
        if (down.has('Enter')) isOn = true;
        if (isOn && down.has('ArrowRight')) log.add('played'), (x += 100 * dt);
        box(x, 300); box(now / 10, 20);
      }`),
    ['ArrowRight moves it'],
  ],
  'a title that can be walked about on': [
    page(`${KEYS} let isOn = false, x = 100;
      function frame(now, dt) {
        if (down.has('Enter')) isOn = true;
        if (down.has('ArrowRight')) x += 100 * dt;
        box(x, 300);
        if (isOn) log.add('played'), pen.strokeRect(now / 10, 20, 9, 9);
        else say('ようこそ', 300, 100);
      }`),
    ['Enter starts the game', 'ArrowRight moves it'],
  ],
  'a shot that ends the turn just as the next key is tried': [
    page(`${KEYS} let x = 100, shotMs = Infinity;
      function frame(now, dt) {
        if (down.has('Space')) shotMs = Math.min(shotMs, now);
        if (down.has('ArrowRight')) log.add('played'), (x += 100 * dt);
        box(x, 300);
        if (now < shotMs + 330) say('Your turn', 300, 100);
        else pen.strokeRect(now / 10, 20, 9, 9);
      }`),
    ['ArrowRight moves it'],
  ],
  'a swipe to start, and a jump on the spot': [
    page(`let isOn = false, from, jumpMs = -1000;
      onpointerdown = ({ x }) => {
        from = x;
        if (isOn && last - jumpMs > 500) log.add('played'), (jumpMs = last);
      };
      onpointerup = ({ x }) => { isOn ||= from - x > 80; };
      function frame(now) {
        box(now / 10, 20);
        if (isOn) box(100, 400 - 99 * Math.sin(Math.PI * Math.min(1, (now - jumpMs) / 500)));
        else say('スワイプ', 300, 100);
      }`),
    ['A swipe left starts the game', 'A click does something in it'],
  ],
  'looking around under pointer lock': [
    page(`let yaw = 0;
      onclick = () => view.requestPointerLock();
      onmousemove = ({ movementX }) => {
        if (document.pointerLockElement) log.add('played'), (yaw += movementX);
      };
      function frame(now) { box(400 - yaw, 300); box(now / 10 - yaw, 20); }`),
    ['Looking around does something in it'],
  ],
};

/** Its second room lies 6 s to the right. */
export const LONG_LEVEL = page(`${KEYS} let x = 0, bat = 0, isPaused = false;
  onkeyup = ({ code }) => { if (code === 'KeyP') isPaused = !isPaused; };
  function frame(now, dt) {
    if (!isPaused) {
      x += 100 * dt * (down.has('ArrowRight') - down.has('ArrowLeft'));
      bat += 50 * dt;
    }
    box(x % 800, 300); box(bat, 20);
    if (x > 600) secondRoom();
  }
  function secondRoom() { log.add('second room'); }`);
