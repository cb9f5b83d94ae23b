import { createLoop, underPolicy } from 'looplab';
import { BlendedScene } from 'looplab/three';
import { Game, type Input } from './game.ts';
import { sendKeysTo } from './keyboard.ts';
import { followPower } from './power.ts';
import { createView } from './view.ts';

/** Half the rate of most displays, and still smooth on all of them: `alpha` fills in between. */
const OWN_SETTINGS = { tickRate: 30 };

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const score = document.querySelector('#score') as HTMLElement;
const pace = document.querySelector('#pace') as HTMLElement;
const saver = document.querySelector('#saver') as HTMLInputElement;

const game = new Game();
const draw = createView(canvas, game);
const blended = new BlendedScene(game.scene, game.camera);
game.onTeleport = (object) => blended.snap(object);
let reason = '';

const loop = createLoop<Input>({
  ...OWN_SETTINGS,
  input: (event) => game.input(event),
  update: (dt) => blended.tick(() => game.update(dt)),
  render: (alpha) => {
    blended.draw(alpha, draw);
    show(score, `Gems ${game.score} · Best ${game.best}`);
    show(pace, describePace());
  },
});
sendKeysTo(loop);
loop.start();

// Space must go on jumping after a click on the box, instead of ticking it again.
saver.addEventListener('click', ({ detail: mouseClicks }) => mouseClicks > 0 && saver.blur());

void followPower(saver, (decision) => {
  loop.configure(underPolicy(OWN_SETTINGS, decision));
  reason = decision.reason;
});

function describePace(): string {
  const cap = loop.maxFps === Infinity ? 'no cap' : `capped at ${loop.maxFps}`;
  return `${loop.rates.fps.toFixed()} FPS · ${reason}, ${cap}`;
}

/** Writing even the same text makes the browser lay the page out again. */
function show(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
