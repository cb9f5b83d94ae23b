import {
  type BufferGeometry,
  Color,
  CylinderGeometry,
  PerspectiveCamera,
  Scene,
  Vector3,
} from 'three';
import { type Balls, HALF_DEPTH, HALF_WIDTH } from '../../../scenes/pit/balls.ts';
import {
  PADDLE_HALF_LENGTH,
  PADDLE_RADIUS,
  PADDLES,
  paddleTurns,
} from '../../../scenes/pit/paddle.ts';
import { BODIES, type PitSnapshot } from '../../../scenes/pit/pit.ts';
import { BALL, Discs, RING, SHADOW } from '../kit/discs.ts';
import { BLACK, gradient, merge, occluder, paint, paintedMesh, rgb, WHITE } from '../kit/paint.ts';
import { bevelled, floor, post } from '../kit/shapes.ts';
import { faceted, fixture, type Light, Solids, tinted } from '../kit/solids.ts';
import { blended, type LanePicture, shownTimeS } from '../picture.ts';
import { frame, type LaneStyle, type SceneView } from '../view.ts';

const FRAMING = { halfWidth: 11.6, halfHeight: 5.4, distance: 30 };
const LIGHT: Light = {
  direction: [-0.4, 0.8, 0.45],
  sun: '#70685c',
  sky: '#9ca0b8',
  ground: '#404668',
};
const RIM = { width: 0.5, height: 0.55 } as const;
/** Past this many, balls are too small for a shadow or a ghost to be seen. */
const MOST_DETAILED = 1500;
/** Balls warm from a cold shade, through the lane's colour, to white as they speed up. */
const COLD = rgb('#46449e');
const HOT = rgb('#fff4d6');
const SPEED = { lane: 2.2, hot: 6 } as const;
const UP = new Vector3(0, 1, 0);

export default class PitView implements SceneView<PitSnapshot> {
  readonly scene = new Scene();
  readonly backdrop = new Scene().add(fixture(rim(), LIGHT), paintedMesh(table()));
  readonly camera = new PerspectiveCamera(30, 2, 10, 100);

  private readonly paddles = new Solids(paddle(), LIGHT, PADDLES.length);
  private readonly shadows = new Discs({ ...SHADOW, blur: 0.5 }, MOST_DETAILED);
  private readonly balls = new Discs(BALL, BODIES.max);
  private readonly ghosts = new Discs(RING, MOST_DETAILED);
  private readonly batches = [this.paddles, this.shadows, this.balls, this.ghosts];
  private readonly tint = new Color();

  constructor() {
    const nearWall = post(2 * HALF_WIDTH, RIM.height - 0.1, RIM.width);
    this.scene.add(occluder(nearWall.translate(0, 0, HALF_DEPTH + RIM.width / 2)), ...this.batches);
    this.camera.position.set(0, 24, 18);
    this.camera.lookAt(0, 0, 0.7);
  }

  pose(picture: LanePicture<PitSnapshot>, { color, aspect }: LaneStyle): void {
    frame(this.camera, FRAMING, aspect);
    for (const batch of this.batches) batch.reset();

    for (const each of PADDLES) {
      this.paddles.turn.setFromAxisAngle(UP, 2 * Math.PI * paddleTurns(each, shownTimeS(picture)));
      this.paddles.put(each.x, 0, 0, color);
    }
    this.putBalls(picture, color);
    if (picture.ghost) this.putGhosts(picture.ghost.balls);
  }

  private putBalls(picture: LanePicture<PitSnapshot>, color: Color): void {
    const now = picture.current.balls;
    const {
      radius,
      x: { length: count },
    } = now;
    const before = picture.previous.balls.x.length === count ? picture.previous.balls : now;
    for (let i = 0; i < count; i++) {
      const vx = now.vx[i] as number;
      const vy = now.vy[i] as number;
      const x = blended(picture, before.x[i] as number, now.x[i] as number, vx);
      const z = -blended(picture, before.y[i] as number, now.y[i] as number, vy);
      const speed = Math.sqrt(vx * vx + vy * vy);
      if (speed < SPEED.lane) this.tint.lerpColors(COLD, color, speed / SPEED.lane);
      else
        this.tint.lerpColors(
          color,
          HOT,
          Math.min(1, (speed - SPEED.lane) / (SPEED.hot - SPEED.lane)),
        );
      this.balls.put(x, radius, z, radius, this.tint);
      if (count <= MOST_DETAILED)
        this.shadows.put(x + radius * 0.3, 0.01, z + radius * 0.1, radius * 1.3, BLACK, 0.5);
    }
  }

  private putGhosts({ x, y, radius }: Balls): void {
    for (let i = 0; i < Math.min(x.length, MOST_DETAILED); i++) {
      // Smaller and a little lower, so that a ghost that agrees with its ball hides behind it.
      this.ghosts.put(x[i] as number, radius * 0.9, -(y[i] as number), radius * 0.85, WHITE, 0.4);
    }
  }
}

/** The pit's floor, then the table round it, each under a pool of light. */
function table(): BufferGeometry {
  const inside = gradient([0, '#2a3060'], [1.45, '#141833']);
  const outside = gradient([0.9, '#232848'], [2.6, '#0b0d16']);
  const reach = (x: number, z: number): number => Math.hypot(x / HALF_WIDTH, z / HALF_DEPTH);
  return merge(
    paint(floor(2 * HALF_WIDTH, 2 * HALF_DEPTH, 12, 8), (x, _, z) => inside(reach(x, z))),
    paint(floor(48, 28, 16, 10).translate(0, -0.8, 0), (x, _, z) => outside(reach(x, z))),
  );
}

function rim(): BufferGeometry {
  const wall = (length: number, distance: number): BufferGeometry =>
    merge(
      paint(
        bevelled(length + 2 * RIM.width, RIM.height + 0.8, RIM.width, 0.1).translate(
          0,
          RIM.height / 2 - 0.4,
          0,
        ),
        '#474e7e',
      ),
      paint(floor(length + RIM.width + 0.07, 0.07).translate(0, RIM.height + 0.01, 0), '#b9c4ff'),
    ).translate(0, 0, distance + RIM.width / 2);
  return merge(
    ...[0, Math.PI].flatMap((angle) => [
      wall(2 * HALF_WIDTH, HALF_DEPTH).rotateY(angle),
      wall(2 * HALF_DEPTH, HALF_WIDTH).rotateY(angle + Math.PI / 2),
    ]),
  );
}

function paddle(): BufferGeometry {
  const length = 2 * (PADDLE_HALF_LENGTH + PADDLE_RADIUS);
  return merge(
    paint(bevelled(length, 0.6, 2 * PADDLE_RADIUS, 0.1).translate(0, 0.3, 0), '#e6eaf8'),
    paint(faceted(new CylinderGeometry(0.42, 0.48, 0.2, 20)).translate(0, 0.68, 0), '#474e7e'),
    tinted(new CylinderGeometry(0.22, 0.22, 0.1, 16).translate(0, 0.8, 0)),
  );
}
