import { type Color, DoubleSide, PlaneGeometry, ShaderMaterial } from 'three';
import { InstanceBatch } from './batch.ts';
import { blending, FLAT_FRAGMENT } from './paint.ts';

const SEGMENTS = 8;

/** `position.x` runs from the head (0) to the tail (1), and `position.y` from edge to edge. */
const VERTEX = /* glsl */ `
  attribute vec4 place, flight, tint;
  varying vec4 shade;
  void main() {
    float gravity = flight.z, agoS = position.x * flight.w;
    vec2 velocity = flight.xy + vec2(0.0, gravity * agoS);
    vec2 then = place.xy - (flight.xy + velocity) * 0.5 * agoS;
    vec2 across = normalize(vec2(-velocity.y, velocity.x + 1e-4));
    then += across * position.y * place.w * (1.0 - 0.7 * position.x);
    shade = vec4(tint.rgb, 0.6) * tint.a * (1.0 - position.x) * (1.0 - abs(position.y));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(then, place.z, 1.0);
  }`;

export interface Flight {
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
}

/** Trails behind falling things, traced back from their velocity so that no history is kept. */
export class Streaks extends InstanceBatch {
  private readonly gravity: number;
  private readonly halfWidth: number;

  constructor(gravity: number, halfWidth: number, capacity: number) {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FLAT_FRAGMENT,
      ...blending(true),
    });
    const strip = new PlaneGeometry(1, 2, SEGMENTS, 2).translate(0.5, 0, 0);
    super(strip, material, { place: 4, flight: 4, tint: 4 }, capacity);
    material.side = DoubleSide;
    this.gravity = gravity;
    this.halfWidth = halfWidth;
  }

  put(head: Flight, lengthS: number, color: Color, opacity: number): void {
    const { values } = this;
    const at = this.claim();
    values[at] = head.x;
    values[at + 1] = head.y;
    values[at + 2] = head.z;
    values[at + 3] = this.halfWidth;
    values[at + 4] = head.vx;
    values[at + 5] = head.vy;
    values[at + 6] = this.gravity;
    values[at + 7] = lengthS;
    color.toArray(values, at + 8);
    values[at + 11] = opacity;
  }
}
