import { createLoop } from 'looplab';
import { Game, type Input } from './game.ts';
import { sendKeysTo } from './keyboard.ts';
import { followPower } from './power.ts';
import { createView } from './view.ts';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const score = document.querySelector('#score') as HTMLElement;
const pace = document.querySelector('#pace') as HTMLElement;
const saver = document.querySelector('#saver') as HTMLInputElement;

const game = new Game();
const draw = createView(canvas, game);

const loop = createLoop<Input>({
  // Half the rate of most displays, and still smooth on all of them: `alpha` fills in between.
  tickRate: 30,
  input: (event) => game.input(event),
  update: (dt) => game.update(dt),
  render: (alpha) => {
    draw(alpha);
    show(score, `Gems ${game.score} · Best ${game.best}`);
  },
});
sendKeysTo(loop);
loop.start();

// Space must go on jumping after a click on the box, instead of ticking it again.
saver.addEventListener('click', ({ detail: mouseClicks }) => mouseClicks > 0 && saver.blur());

void followPower(
  loop,
  () => (saver.checked ? 'battery-saver' : 'balanced'),
  ({ maxFps, reason }) => {
    const cap = maxFps === Infinity ? 'no cap' : `capped at ${maxFps}`;
    show(pace, `${loop.rates.fps.toFixed()} FPS · ${reason}, ${cap}`);
  },
);

/** Writing even the same text makes the browser lay the page out again. */
function show(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
