import { type Color, Euler, PerspectiveCamera, Scene, Vector3 } from 'three';
import { clamp } from '../../../common/clamp.ts';
import { type JumperSnapshot, UNTAKEN } from '../../../scenes/jumper/jumper.ts';
import { COINS, PLATFORMS } from '../../../scenes/jumper/level.ts';
import { AIRBORNE, JUMP_SPEED, type Player, RUN_SPEED } from '../../../scenes/jumper/player.ts';
import { Discs, GLOW, SHADOW } from '../kit/discs.ts';
import { landscape } from '../kit/landscape.ts';
import { BLACK, rgb, WHITE } from '../kit/paint.ts';
import { Solids } from '../kit/solids.ts';
import { blendMover, fading, type LanePicture, shownTimeS } from '../picture.ts';
import { frame, type LaneStyle, type SceneView } from '../view.ts';
import * as set from './jumper-set.ts';

const FRAMING = { halfWidth: 6, halfHeight: 4.3, distance: 20 };

/** More than half the widest island. */
const SIGHT_MARGIN = 6;
const MOTES = 9;
const GOLD = rgb('#ffc94d');
const MAGIC = rgb('#b48cff');
const UP = new Vector3(0, 1, 0);

export default class JumperView implements SceneView<JumperSnapshot> {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(30, 2, 5, 300);
  private readonly fixtures = set.fixtures();
  private readonly hero = new Solids(set.hero(), set.SPOTLIGHT, 1);
  private readonly boots = new Solids(set.boot(), set.LIGHT, 2);
  private readonly rafts = new Solids(set.raft(), set.LIGHT, PLATFORMS.length);
  private readonly coins = new Solids(set.coin(), set.SPOTLIGHT, COINS.length);
  private readonly shadows = new Discs(SHADOW, PLATFORMS.length);
  private readonly glows = new Discs(
    GLOW,
    COINS.length + PLATFORMS.length + set.PORTALS.length + 1,
  );
  private readonly motes = new Discs({}, MOTES * (COINS.length + set.PORTALS.length));
  private readonly ghost = new Solids(set.hero(), set.LIGHT, 1, true);
  private readonly batches = [
    this.hero,
    this.boots,
    this.rafts,
    this.coins,
    this.shadows,
    this.glows,
    this.motes,
    this.ghost,
  ];
  private readonly feet = { x: 0, y: 0 };
  private readonly at = { x: 0, y: 0 };
  private readonly lean = new Euler();

  constructor() {
    this.scene.add(
      ...this.fixtures.map(({ mesh }) => mesh),
      landscape(set.MOONRISE),
      ...this.batches,
    );
    this.camera.rotation.x = -0.13;
  }

  pose(picture: LanePicture<JumperSnapshot>, { color, aspect }: LaneStyle): void {
    const { previous, current, ghost } = picture;
    const timeS = shownTimeS(picture);
    frame(this.camera, FRAMING, aspect);
    blendMover(this.at, picture, previous.camera, current.camera);
    this.camera.position.set(this.at.x, this.at.y + 3.5, FRAMING.distance);

    for (const { x, mesh } of this.fixtures) mesh.visible = this.inSight(x);
    for (const batch of this.batches) batch.reset();
    blendMover(this.feet, picture, previous.player, current.player);
    this.putHero(current.player, timeS, color);
    this.putPlatforms(picture, color);
    this.putCoins(current.coinsTakenS, timeS);
    for (const { x, y } of set.PORTALS) this.putPortal(x, y, timeS);
    if (ghost) {
      this.shape(this.ghost, ghost.player, ghost.timeS);
      this.ghost.put(ghost.player.x, ghost.player.y, -0.05, WHITE, 0.4);
    }
  }

  private inSight(x: number): boolean {
    const halfWidth = Math.max(FRAMING.halfWidth, FRAMING.halfHeight * this.camera.aspect);
    return Math.abs(x - this.camera.position.x) < halfWidth + SIGHT_MARGIN;
  }

  /** Stretches in flight, squashes on landing and leans into a run. */
  private shape(body: Solids, player: Player, timeS: number): void {
    const flight = player.platformIndex === AIRBORNE ? Math.abs(player.vy) / JUMP_SPEED : 0;
    const stretch = 1 + 0.16 * Math.min(1, flight) - 0.26 * fading(timeS - player.landedS, 0.16);
    body.size.set(1 / Math.sqrt(stretch), stretch, 1);
    body.turn.setFromEuler(
      this.lean.set(0, player.facing * 0.5, (-0.14 * player.runSpeed) / RUN_SPEED, 'ZYX'),
    );
  }

  private putHero(player: Player, timeS: number, color: Color): void {
    const { x, y } = this.feet;
    this.shape(this.hero, player, timeS);
    this.hero.put(x, y, 0, color);
    const pace = player.runSpeed / RUN_SPEED;
    const phase = player.platformIndex === AIRBORNE ? 0.6 : timeS * 22;
    for (let side = -1; side <= 1; side += 2) {
      const lift = Math.max(0, side * Math.cos(phase) * Math.abs(pace)) * 0.12;
      this.boots.put(x + side * (0.17 + Math.sin(phase) * pace * 0.2), y + lift, side * 0.16);
    }
    const arrival = fading(timeS - player.arrivedS, 0.5);
    if (arrival > 0) this.glows.put(x, y + 0.6, 0.7, 2.2, MAGIC, arrival);
  }

  private putPlatforms(picture: LanePicture<JumperSnapshot>, color: Color): void {
    const { at, feet } = this;
    for (let index = 0; index < PLATFORMS.length; index++) {
      const platform = PLATFORMS[index];
      const mover = picture.current.platforms[index];
      if (!platform || !mover) continue;
      blendMover(at, picture, picture.previous.platforms[index], mover);
      if (platform.swing) {
        this.rafts.size.x = platform.width;
        this.rafts.put(at.x, at.y, 0, color);
        this.glows.put(at.x, at.y - 0.8, 0.4, 0.8, color, 0.7);
      }
      const inside = clamp((platform.width / 2 - Math.abs(feet.x - at.x)) * 2, 0, 1);
      const height = feet.y - at.y;
      if (inside > 0 && height > -0.1) {
        this.shadows.put(feet.x, at.y + 0.02, 0, 0.7, BLACK, (0.6 * inside) / (1 + height));
      }
    }
  }

  private putCoins(takenS: Float32Array, timeS: number): void {
    for (let index = 0; index < COINS.length; index++) {
      const coin = COINS[index];
      const when = takenS[index] ?? UNTAKEN;
      if (!coin || !this.inSight(coin.x)) continue;
      if (when === UNTAKEN || when > timeS) {
        const y = coin.y + Math.sin(timeS * 2.5 + index) * 0.08;
        this.coins.turn.setFromAxisAngle(UP, timeS * 2.6 + index);
        this.coins.put(coin.x, y, 0);
        this.glows.put(coin.x, y, -0.3, 0.8, GOLD, 0.45);
      } else {
        this.putBurst(coin.x, coin.y, fading(timeS - when, 0.45));
      }
    }
  }

  private putBurst(x: number, y: number, left: number): void {
    const reach = 1.2 - 0.8 * left * left;
    for (let mote = 0; left > 0 && mote < MOTES; mote++) {
      const angle = (mote / MOTES) * 2 * Math.PI;
      this.motes.put(
        x + Math.cos(angle) * reach,
        y + Math.sin(angle) * reach,
        0.5,
        0.1 * left,
        GOLD,
      );
    }
  }

  private putPortal(x: number, y: number, timeS: number): void {
    this.glows.put(x, y, -0.6, 2, MAGIC, 0.8);
    for (let mote = 0; mote < MOTES; mote++) {
      const reach = set.PORTAL_RADIUS * (1 - ((timeS * 0.5 + mote / MOTES) % 1));
      const angle = mote * 2.4 + timeS * 2;
      this.motes.put(
        x + Math.cos(angle) * reach,
        y + Math.sin(angle) * reach,
        -0.55,
        0.07 * reach,
        WHITE,
      );
    }
  }
}
