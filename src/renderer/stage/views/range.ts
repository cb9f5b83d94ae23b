import { Color, PerspectiveCamera, Scene, Vector3 } from 'three';
import { clamp } from '../../../common/clamp.ts';
import { type RangeSnapshot, SHOT_COUNT } from '../../../scenes/range/range.ts';
import {
  CANNON,
  exactX,
  exactY,
  GRAVITY,
  SHOT_LIFE_S,
  SHOT_RADIUS,
  type Shot,
  WALL_XS,
} from '../../../scenes/range/shot.ts';
import { BALL, Discs, GLOW, RING, SHADOW } from '../kit/discs.ts';

import { BLACK, rgb, WHITE } from '../kit/paint.ts';
import { Solids, tinted } from '../kit/solids.ts';
import { Streaks } from '../kit/streaks.ts';
import { blendMover, fading, type LanePicture, shownTimeS } from '../picture.ts';
import { frame, type LaneStyle, type SceneView } from '../view.ts';
import * as set from './range-set.ts';

const FRAMING = { halfWidth: 10.6, halfHeight: 4.6, distance: 26 };
const LINES = WALL_XS.length;
const SPARKS = 7;
const TRAIL_S = 0.3;
const FLASH_S = 0.35;
/** A shot that tunnels leaves a mark for longer, as it is itself soon out of sight. */
const HOLE_S = 1.2;
const ALARM = rgb('#ff4057');
const FIRE = rgb('#ffc080');
const Z_AXIS = new Vector3(0, 0, 1);

export default class RangeView implements SceneView<RangeSnapshot> {
  readonly scene = new Scene();
  readonly backdrop = set.backdrop();
  readonly camera = new PerspectiveCamera(30, 2, 5, 300);
  private readonly barrels = new Solids(set.barrel(), set.LIGHT, LINES);
  private readonly shadows = new Discs(SHADOW, SHOT_COUNT);
  private readonly trails = new Streaks(GRAVITY, SHOT_RADIUS * 1.1, SHOT_COUNT);
  private readonly balls = new Discs(BALL, SHOT_COUNT);
  private readonly panes = new Solids(tinted(set.pane()), set.LIGHT, SHOT_COUNT, true);
  private readonly glows = new Discs(GLOW, SHOT_COUNT * 2 + LINES);
  private readonly dots = new Discs({}, SHOT_COUNT * (SPARKS + 1));
  private readonly rings = new Discs(RING, SHOT_COUNT * 2);
  private readonly batches = [
    this.barrels,
    this.shadows,
    this.trails,
    this.balls,
    this.panes,
    this.glows,
    this.dots,
    this.rings,
  ];
  private readonly head = { x: 0, y: 0, z: 0, vx: 0, vy: 0 };
  private readonly tint = new Color();

  constructor() {
    const carriages = new Solids(set.carriage(), set.LIGHT, LINES);
    for (let line = 0; line < LINES; line++) carriages.put(CANNON.x, 0, set.lineZ(line));
    this.scene.add(carriages, ...this.batches).rotateY(set.TURN);
    this.camera.position.set(-0.1, 6.2, 26);
    this.camera.lookAt(-0.1, 2.2, 0);
  }

  pose(picture: LanePicture<RangeSnapshot>, { color, aspect }: LaneStyle): void {
    frame(this.camera, FRAMING, aspect);
    for (const batch of this.batches) batch.reset();
    const { previous, current, ghost } = picture;
    const timeS = shownTimeS(picture);
    for (let line = 0; line < LINES; line++) {
      this.putCannon(line, current.shots, timeS, color);
    }
    for (let index = 0; index < SHOT_COUNT; index++) {
      const shot = current.shots[index];
      if (!shot || shot.fate === 'unfired') continue;
      blendMover(this.head, picture, previous.shots[index], shot);
      this.head.z = set.lineZ(shot.line);
      this.head.vx = shot.vx;
      this.head.vy = shot.vy + GRAVITY * (current.timeS - timeS);
      const isNew = previous.shots[index]?.placings !== shot.placings;
      this.putShot(shot, isNew ? Math.max(timeS, current.timeS) : timeS, color);
      if (shot.fate !== 'flying') this.putImpact(shot, timeS - shot.metS, color);
    }
    if (ghost) this.putReference(ghost);
  }

  private putCannon(line: number, shots: Shot[], timeS: number, color: Color): void {
    let last: Shot | undefined;
    for (const shot of shots) {
      const isLater = shot.fate !== 'unfired' && shot.firedS >= (last?.firedS ?? 0);
      if (shot.line === line && isLater) last = shot;
    }
    const angle = last ? Math.atan2(last.launchVy, last.launchVx) : Math.PI / 4;
    const kick = last ? fading(timeS - last.firedS, FLASH_S) ** 2 : 0;
    const [aimX, aimY, z] = [Math.cos(angle), Math.sin(angle), set.lineZ(line)];
    this.barrels.turn.setFromAxisAngle(Z_AXIS, angle);
    this.barrels.put(CANNON.x - aimX * kick * 0.3, CANNON.y - aimY * kick * 0.3, z, color);

    const muzzle = set.BARREL_LENGTH + 0.2;
    if (kick > 0)
      this.glows.put(CANNON.x + aimX * muzzle, CANNON.y + aimY * muzzle, z, 1.1, FIRE, kick);
  }

  private putShot(shot: Shot, timeS: number, laneColor: Color): void {
    const { x, y, z } = this.head;
    const ageS = timeS - shot.firedS;
    const radius = SHOT_RADIUS * clamp((SHOT_LIFE_S - ageS) / 0.3, 0, 1);
    if (radius === 0) return;
    const through = shot.fate === 'tunnelled' && x > shot.wallX;
    const color = through ? ALARM : laneColor;
    this.balls.put(x, y, z, radius, this.tint.lerpColors(color, WHITE, through ? 0.6 : 0.25));
    this.shadows.put(x, 0.03, z, radius * (1.8 + y * 0.3), BLACK, 0.6 / (1 + Math.abs(y) * 0.5));
    const spent = shot.fate === 'stopped' && timeS >= shot.metS;
    if (!spent) this.glows.put(x, y, z, radius * 3.4, color, 0.55);
    const trailS = clamp(timeS - shot.bouncedS, 0, TRAIL_S);
    this.trails.put(this.head, trailS, color, spent ? 0.4 : 1);

    const trueY = exactY(shot, ageS);
    const shown = clamp(trueY - SHOT_RADIUS, 0, 0.9);
    if (shown > 0) this.rings.put(exactX(shot, ageS), trueY, z, SHOT_RADIUS * 1.45, WHITE, shown);
  }

  private putImpact(shot: Shot, ageS: number, color: Color): void {
    const { wallX, metY } = shot;
    const z = set.lineZ(shot.line);
    const stopped = shot.fate === 'stopped';
    const hole = stopped ? 0 : fading(ageS, HOLE_S);
    if (hole > 0) this.rings.put(wallX, metY, z, SHOT_RADIUS * (3 - hole), ALARM, hole);
    const left = fading(ageS, FLASH_S);
    if (left === 0) return;
    this.panes.put(wallX, 0, z, stopped ? color : ALARM, left * (stopped ? 0.3 : 0.6));
    if (stopped) this.glows.put(wallX - 0.3, metY, z, 1.1, color, left * left);
    for (let spark = 0; stopped && spark < SPARKS; spark++) {
      const angle = spark * 2.4 + shot.placings;
      const reach = ageS * (3 + spark * 0.5);
      const y = metY + Math.sin(angle) * reach - 5 * ageS * ageS;
      this.dots.put(wallX - reach * 0.5, y, z + Math.cos(angle) * reach, 0.07 * left, FIRE);
    }
  }

  private putReference({ shots, timeS }: RangeSnapshot): void {
    for (const { x, y, line, fate, firedS } of shots) {
      if (fate === 'unfired' || timeS - firedS > SHOT_LIFE_S) continue;
      this.dots.put(x, y, set.lineZ(line) - 0.05, SHOT_RADIUS, WHITE, 0.4);
    }
  }
}
