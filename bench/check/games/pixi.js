import { Application, Assets, Graphics, Sprite } from './pixi.min.mjs';

export async function start(isWrong) {
  const app = new Application();
  await app.init({ width: 800, height: 450 });
  document.body.append(app.canvas);
  const texture = await Assets.load('ship.svg');
  const ship = app.stage.addChild(new Sprite({ texture, y: 100 }));
  const rotor = app.stage.addChild(new Sprite({ texture, x: 400, y: 250, anchor: 0.5, scale: 4 }));
  const rock = app.stage.addChild(new Graphics().circle(0, 380, 20).fill(0x88bbff));

  app.ticker.add(({ deltaTime }) => {
    ship.x = (ship.x + 2 * (isWrong ? 1 : deltaTime)) % 800;
    rotor.rotation += 0.03 * deltaTime;
    rock.x = (rock.x + 3 * deltaTime) % 800;
  });
}
