import { Application, Text } from 'pixi.js';
import { Koi } from './koi.ts';
import { addBlock } from './shapes.ts';
import { Water } from './water.ts';

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ width: 480, height: 270, background: 0x1d4e63 });
  document.body.append(app.canvas);
  const { stage } = app;

  const water = new Water(stage);
  const koi = new Koi(stage);
  const energy = addBlock(stage, 0xffd166, 100, 8);
  const shade = addBlock(stage, 0xa3b845, 1, 4);
  energy.position.set(60, 14);
  shade.position.set(60, 26);
  const label = stage.addChild(new Text({ x: 390, y: 6, style: { fill: 'white', fontSize: 14 } }));
  const tally = { calm: 0, ticks: 0 };
  addEventListener('pagehide', () => console.info(`Ran for ${tally.ticks} ticks.`));

  stage.eventMode = 'static';
  stage.hitArea = app.screen;
  stage.on('pointerdown', ({ global }) => {
    Object.assign(koi.goal, { x: global.x, y: global.y });
    water.splash(global);
  });

  app.ticker.add((ticker) => {
    tally.ticks++;
    tally.calm += ticker.deltaMS / 200;
    water.update(ticker);
    koi.update(ticker);
    energy.width = koi.energy;
    shade.width = water.shade() / 10;
    label.text = `Calm ${Math.floor(tally.calm)}`;
  });
}

void start();
