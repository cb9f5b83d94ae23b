import { CircleGeometry, type Color, PlaneGeometry, ShaderMaterial, Vector4 } from 'three';
import { InstanceBatch } from './batch.ts';
import { blending } from './paint.ts';

export interface DiscStyle {
  /** The share of the radius that is empty, and the share over which the edge fades. */
  hole?: number;
  blur?: number;
  /** Shaded as a sphere, and hiding what is behind it. */
  ball?: boolean;
  /** Adds to what is behind it, as light does. */
  shines?: boolean;
  /** Lies on the ground, instead of facing the camera. */
  lying?: boolean;
}

export const BALL: DiscStyle = { ball: true };
export const RING: DiscStyle = { hole: 0.76 };
export const GLOW: DiscStyle = { blur: 1, shines: true };
export const SHADOW: DiscStyle = { blur: 0.75, lying: true };

const VERTEX = /* glsl */ `
  attribute vec4 place, tint;
  uniform float lying;
  varying vec2 point;
  varying vec4 shade;
  void main() {
    point = position.xy;
    shade = tint;
    vec2 corner = position.xy * place.w;
    vec4 seen = modelViewMatrix * vec4(place.xyz + vec3(corner.x, 0.0, -corner.y) * lying, 1.0);
    seen.xy += corner * (1.0 - lying);
    gl_Position = projectionMatrix * seen;
  }`;

/** The edge is smoothed here, so a disc looks round without multisampling. */
const FRAGMENT = /* glsl */ `
  uniform vec4 style;
  varying vec2 point;
  varying vec4 shade;
  void main() {
    float hole = style.x, blur = style.y, ball = style.z, shines = style.w;
    float radius = length(point);
    float pixel = max(fwidth(point.x), fwidth(point.y));
    float cover = clamp((1.0 - radius) / max(blur, pixel), 0.0, 1.0);
    cover *= mix(1.0, cover, blur) * clamp((radius - hole) / pixel + 1.0, 0.0, 1.0);
    if (cover <= 0.0) discard;
    vec3 facing = vec3(point, sqrt(max(1.0 - radius * radius, 0.0)));
    float lit = max(dot(facing, vec3(-0.4, 0.6, 0.69)), 0.0);
    float glint = max(lit * 9.0 - 8.0, 0.0);
    vec3 sphere = shade.rgb * (vec3(0.36, 0.36, 0.48) + 0.72 * lit) + 0.45 * glint * glint;
    gl_FragColor = vec4(mix(shade.rgb, sphere, ball), 1.0 - shines) * cover * shade.a;
  }`;

/** Round things on flat cards: balls, rings, glows and shadows, from one shader. */
export class Discs extends InstanceBatch {
  constructor(style: DiscStyle, capacity: number) {
    const { hole = 0, blur = 0, ball = false, shines = false, lying = false } = style;
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: {
        style: { value: new Vector4(hole, blur, Number(ball), Number(shines)) },
        lying: { value: Number(lying) },
      },
      ...blending(true),
      depthWrite: ball,
    });
    // One triangle round the disc: for a crowd of balls, a CPU pays more by the triangle than by the pixel.
    const shape = ball ? new CircleGeometry(2, 3).setIndex([1, 2, 3]) : new PlaneGeometry(2, 2);
    super(shape, material, { place: 4, tint: 4 }, capacity);
  }

  put(x: number, y: number, z: number, radius: number, color: Color, opacity: number = 1): this {
    const { values } = this;
    const at = this.claim();
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = radius;
    values[at + 4] = color.r;
    values[at + 5] = color.g;
    values[at + 6] = color.b;
    values[at + 7] = opacity;
    return this;
  }
}
