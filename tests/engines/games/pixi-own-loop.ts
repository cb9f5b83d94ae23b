import { SPEED } from './log.ts';
import { app, ship } from './pixi-game.ts';

app.ticker.add(({ deltaMS }) => {
  ship.x = (ship.x + (SPEED * deltaMS) / 1000) % app.screen.width;
});
