import { Application, Graphics } from 'pixi.js';
import { logPicture } from './log.ts';

export const app = new Application();
await app.init({ width: 300, height: 150, preference: 'webgl' });
document.body.append(app.canvas);

export const ship = app.stage.addChild(new Graphics().rect(0, 0, 20, 20).fill('white'));
app.renderer.runners.postrender.add({ postrender: () => logPicture(ship.worldTransform.tx) });
