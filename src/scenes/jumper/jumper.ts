import { mix } from '../hash.ts';
import { copyEach, createMover, type Mover, mixMover, place } from '../mover.ts';
import { between, createRandom } from '../random.ts';
import type { Scene, SceneInput, Simulation, Snapshot } from '../scene.ts';
import { steer } from './autopilot.ts';
import { Keys } from './keys.ts';
import { COINS, ENTRANCE, EXIT, FALL_Y, movePlatform, PLATFORMS, type Platform } from './level.ts';
import {
  AIRBORNE,
  type Controls,
  createPlayer,
  fall,
  jump,
  PLAYER_HALF_WIDTH,
  type Player,
  run,
} from './player.ts';

/** The camera leads the player, to show more of what lies ahead. */
const CAMERA_LEAD = 2.5;
/** How briskly it catches up, per second. It is lazier upwards, so that it does not bob. */
const CAMERA_RATE = { x: 3.5, y: 1.6 } as const;
/** The height of the player's middle, and how near that must come to touch something. */
const CHEST_Y = 0.5;
const TOUCH_DISTANCE = 0.95;

export interface JumperSnapshot extends Snapshot {
  sceneId: 'jumper';
  player: Player;
  camera: Mover;
  platforms: Mover[];
  /** When each coin was taken, or `UNTAKEN`. */
  coinsTakenS: Float32Array;
}

export const UNTAKEN = -1;

class Jumper implements Simulation {
  private readonly state = blankSnapshot();
  private readonly keys = new Keys();
  private readonly controls: Controls = { run: 0, jumpHeld: false, jumpPressed: false };
  /** The seed decides where in their travel the platforms start. */
  private readonly platformLeadS: number;
  private lastStoodOn = 0;
  private checkpoint = 0;

  constructor(seed: number) {
    this.platformLeadS = between(createRandom(seed), 0, 60);
    this.movePlatforms();
    this.startLap();
  }

  input(event: SceneInput): void {
    this.keys.change(event);
  }

  update(dtS: number): void {
    // A press must not be spent on a tick in which nothing can move.
    if (dtS === 0) return;
    const { state, controls } = this;
    if (this.keys.touched) this.keys.read(controls);
    else steer(controls, state.player, this.lastStoodOn, state.timeS + this.platformLeadS);

    state.timeS += dtS;
    this.movePlayer(dtS);
    this.moveCamera(dtS);
    this.takeCoins();
    if (this.touches(EXIT.x, EXIT.y + 1)) this.startLap();
    else if (state.player.y < FALL_Y) this.respawn();
  }

  private movePlatforms(): void {
    const { platforms, timeS } = this.state;
    PLATFORMS.forEach((platform, index) => {
      movePlatform(platforms[index] as Mover, platform, timeS + this.platformLeadS);
    });
  }

  private movePlayer(dtS: number): void {
    const { player, platforms } = this.state;
    const floor = platforms[player.platformIndex];
    const floorX = floor?.x ?? 0;
    const fromY = player.y;
    this.movePlatforms();
    if (floor) {
      player.x += floor.x - floorX;
      player.y = floor.y;
      player.vy = floor.vy;
      if (!this.isOver(player.platformIndex)) player.platformIndex = AIRBORNE;
    }
    run(player, this.controls, dtS);
    jump(player, this.controls, dtS);
    if (player.platformIndex === AIRBORNE) {
      fall(player, this.controls, dtS);
      this.land(fromY, dtS);
    }
    player.vx = player.runSpeed + (platforms[player.platformIndex]?.vx ?? 0);
  }

  /** Tests the whole way that the feet came, so that no step is long enough to miss a platform. */
  private land(fromY: number, dtS: number): void {
    const { player, platforms, timeS } = this.state;
    const index = platforms.findIndex(
      (top, i) => player.y <= top.y && fromY >= top.y - Math.abs(top.vy) * dtS && this.isOver(i),
    );
    const floor = platforms[index];
    if (!floor || player.vy > floor.vy) return;
    player.y = floor.y;
    player.vy = floor.vy;
    player.platformIndex = index;
    player.landedS = timeS;
    this.lastStoodOn = index;
    if (!PLATFORMS[index]?.swing) this.checkpoint = index;
  }

  private isOver(index: number): boolean {
    const { player, platforms } = this.state;
    const reach = (PLATFORMS[index] as Platform).width / 2 + PLAYER_HALF_WIDTH;
    return Math.abs(player.x - (platforms[index] as Mover).x) <= reach;
  }

  /** An implicit ease, which cannot overshoot however long the step is. */
  private moveCamera(dtS: number): void {
    const { camera, player } = this.state;
    camera.vx = (player.x + CAMERA_LEAD - camera.x) / (1 / CAMERA_RATE.x + dtS);
    camera.vy = (Math.max(player.y, 0) - camera.y) / (1 / CAMERA_RATE.y + dtS);
    camera.x += camera.vx * dtS;
    camera.y += camera.vy * dtS;
  }

  private takeCoins(): void {
    const { coinsTakenS, timeS } = this.state;
    COINS.forEach(({ x, y }, index) => {
      if (coinsTakenS[index] === UNTAKEN && this.touches(x, y)) coinsTakenS[index] = timeS;
    });
  }

  private touches(x: number, y: number): boolean {
    const dx = this.state.player.x - x;
    const dy = this.state.player.y + CHEST_Y - y;
    return dx * dx + dy * dy < TOUCH_DISTANCE * TOUCH_DISTANCE;
  }

  private startLap(): void {
    this.state.coinsTakenS.fill(UNTAKEN);
    this.checkpoint = 0;
    this.teleport(ENTRANCE.x, ENTRANCE.y);
  }

  private respawn(): void {
    const { x, y } = PLATFORMS[this.checkpoint] as Platform;
    this.teleport(x, y);
  }

  private teleport(x: number, y: number): void {
    const { player, camera, timeS } = this.state;
    place(player, x, y);
    place(camera, x + CAMERA_LEAD, y);
    player.runSpeed = 0;
    player.platformIndex = this.checkpoint;
    player.arrivedS = timeS;
    this.lastStoodOn = this.checkpoint;
  }

  snapshot(reuse?: Snapshot): JumperSnapshot {
    const snapshot = reuse?.sceneId === 'jumper' ? (reuse as JumperSnapshot) : blankSnapshot();
    snapshot.timeS = this.state.timeS;
    Object.assign(snapshot.player, this.state.player);
    Object.assign(snapshot.camera, this.state.camera);
    copyEach(snapshot.platforms, this.state.platforms);
    snapshot.coinsTakenS.set(this.state.coinsTakenS);
    return snapshot;
  }

  hash(): number {
    const { timeS, player, camera, platforms, coinsTakenS } = this.state;
    let hash = mixMover(mixMover(mix(this.checkpoint, timeS), player), camera);
    for (const platform of platforms) hash = mixMover(hash, platform);
    for (const takenS of coinsTakenS) hash = mix(hash, takenS);
    return hash >>> 0;
  }

  dispose(): void {}
}

function blankSnapshot(): JumperSnapshot {
  return {
    sceneId: 'jumper',
    timeS: 0,
    tunnelled: 0,
    player: createPlayer(),
    camera: createMover(),
    platforms: PLATFORMS.map(createMover),
    coinsTakenS: new Float32Array(COINS.length),
  };
}

/** Where the player's feet are, or `undefined` for a snapshot of another scene. */
export function playerPosition(snapshot: Snapshot): { x: number; y: number } | undefined {
  if (snapshot.sceneId !== 'jumper') return undefined;
  const { x, y } = (snapshot as JumperSnapshot).player;
  return { x, y };
}

export const jumper: Scene = {
  id: 'jumper',
  name: 'Jumper',
  summary:
    'Feel the input delay, and watch the scrolling for judder. It plays itself until you do.',
  keys: '← → or A D to run, Space to jump',
  create: async ({ seed }) => new Jumper(seed),
};
