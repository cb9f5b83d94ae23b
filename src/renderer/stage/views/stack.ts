import { Color, PerspectiveCamera, Quaternion, Scene, Vector3 } from 'three';
import { clamp } from '../../../common/clamp.ts';
import {
  BALL_RADIUS,
  BOX_SIZE,
  BOXES,
  CHAIN_LENGTH,
  PIVOT,
  ROUND_S,
} from '../../../scenes/stack/layout.ts';
import type { Body, StackSnapshot } from '../../../scenes/stack/stack.ts';
import { BALL, Discs, SHADOW } from '../kit/discs.ts';

import { BLACK, rgb, WHITE } from '../kit/paint.ts';
import { Solids } from '../kit/solids.ts';
import { blended, type LanePicture, shownTimeS } from '../picture.ts';
import { frame, type LaneStyle, type SceneView } from '../view.ts';
import * as set from './stack-set.ts';

const FRAMING = { halfWidth: 10.2, halfHeight: 5.5, distance: 26 };
const LINKS = Math.round((CHAIN_LENGTH - BALL_RADIUS) / set.LINK_LENGTH);
const IRON = rgb('#8b91b0');
/** Boxes grow in storey by storey, and shrink away before the next round. */
const GROW_S = 0.2;
const STOREY_DELAY_S = 0.06;
const UP = new Vector3(0, 1, 0);
const QUARTER_TURN = new Quaternion().setFromAxisAngle(UP, Math.PI / 2);

export default class StackView implements SceneView<StackSnapshot> {
  readonly scene = new Scene();
  readonly backdrop = set.backdrop();
  readonly camera = new PerspectiveCamera(30, 2, 5, 300);
  private readonly boxes = new Solids(set.box(), set.LIGHT, BOXES.length);
  private readonly chain = new Solids(set.link(), set.LIGHT, LINKS);
  private readonly shadows = new Discs(SHADOW, BOXES.length + 1);
  private readonly ball = new Discs(BALL, 1);
  private readonly ghosts = new Solids(set.box(), set.LIGHT, BOXES.length, true);
  private readonly batches = [this.boxes, this.chain, this.shadows, this.ball, this.ghosts];
  private readonly at = new Vector3();
  private readonly axis = new Vector3();
  private readonly turn = new Quaternion();
  private readonly tint = new Color();

  constructor() {
    this.scene.add(...this.batches).rotateY(set.TURN);
    this.camera.position.set(1.8, 7, 26);
    this.camera.lookAt(1.8, 3.4, 0);
  }

  pose(picture: LanePicture<StackSnapshot>, { color, aspect }: LaneStyle): void {
    frame(this.camera, FRAMING, aspect);
    for (const batch of this.batches) batch.reset();
    const { previous, current, ghost } = picture;
    const before = previous.round === current.round ? previous : current;
    const roundS = shownTimeS(picture) - current.round * ROUND_S;
    for (let index = 0; index < current.bodies.length; index++) {
      const from = before.bodies[index] as Body;
      const body = current.bodies[index] as Body;
      this.blendPosition(picture, from, body);
      const storey = BOXES[index - 1]?.storey;
      if (storey === undefined) {
        this.putBall();
        continue;
      }
      this.blendRotation(picture, from, body);
      // The first stack is there from the start, so that a paused scene has something to show.
      const ageS = current.round === 0 ? ROUND_S : roundS - storey * STOREY_DELAY_S;
      const size = clamp(Math.min(ageS, ROUND_S - roundS) / GROW_S, 0, 1);
      this.putBox(size, this.tint.lerpColors(color, WHITE, storey * 0.1));
    }
    if (ghost) this.putGhosts(ghost.bodies);
  }

  private blendPosition(
    picture: LanePicture,
    { position: from }: Body,
    { position, velocity }: Body,
  ): void {
    this.at.set(
      blended(picture, from.x, position.x, velocity.x),
      blended(picture, from.y, position.y, velocity.y),
      blended(picture, from.z, position.z, velocity.z),
    );
  }

  private blendRotation(picture: LanePicture, from: Body, { rotation, spin }: Body): void {
    const { turn } = this.boxes;
    turn.copy(rotation);
    if (picture.blend === 'interpolate') {
      turn.slerp(this.turn.copy(from.rotation), 1 - picture.alpha);
    } else {
      const angle = blended(picture, 0, 0, this.axis.copy(spin).length());
      turn.premultiply(this.turn.setFromAxisAngle(this.axis.normalize(), angle));
    }
  }

  private putBox(size: number, color: Color): void {
    const { x, y, z } = this.at;
    this.boxes.size.setScalar(size);
    this.boxes.put(x, y, z, color);
    const shade = clamp(0.6 - y * 0.3, 0, 1);
    if (shade > 0 && y > 0)
      this.shadows.put(x - 0.15, 0.02, z, BOX_SIZE * 1.2 * size, BLACK, shade);
  }

  private putBall(): void {
    const { x, y, z } = this.at;
    this.ball.put(x, y, z, BALL_RADIUS, IRON);
    this.shadows.put(
      x,
      0.02,
      z,
      BALL_RADIUS * (1.4 + y * 0.1),
      BLACK,
      0.8 / (1 + Math.abs(y) * 0.5),
    );
    const down = this.axis.copy(this.at).sub(PIVOT).normalize();
    this.turn.setFromUnitVectors(UP, down);
    for (let link = 0; link < LINKS; link++) {
      this.at.copy(PIVOT).addScaledVector(down, (link + 0.7) * set.LINK_LENGTH);
      this.chain.turn.copy(this.turn.multiply(QUARTER_TURN));
      this.chain.put(this.at.x, this.at.y, this.at.z);
    }
  }

  private putGhosts(bodies: Body[]): void {
    for (let index = 1; index < bodies.length; index++) {
      const { position, rotation } = bodies[index] as Body;
      this.ghosts.turn.copy(rotation);
      // A little smaller, so that a ghost that agrees with its box hides inside it.
      this.ghosts.size.setScalar(0.94);
      this.ghosts.put(position.x, position.y, position.z, WHITE, 0.22);
    }
  }
}
