import { type BufferGeometry, type Color, Quaternion, ShaderMaterial, Vector3 } from 'three';
import { InstanceBatch } from './batch.ts';
import { blending, FLAT_FRAGMENT, paint, rgb, type VertexColor, WHITE } from './paint.ts';

export interface Light {
  /** Towards the sun. */
  direction: [number, number, number];
  sun: string;
  /** What faces that look up, and down, get besides. */
  sky: string;
  ground: string;
}

/** Lit at the vertices, so that a pixel costs no more than a painted one. */
const VERTEX = /* glsl */ `
  attribute vec4 color, turn, tint;
  attribute vec3 place, size;
  uniform vec3 direction, sun, sky, ground;
  varying vec4 shade;
  vec3 turned(vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }
  void main() {
    vec3 facing = turned(normal);
    vec3 light = mix(ground, sky, facing.y * 0.5 + 0.5) + sun * max(dot(facing, direction), 0.0);
    shade = vec4(color.rgb * mix(tint.rgb, vec3(1.0), color.a) * light, 1.0) * tint.a;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(place + turned(position * size), 1.0);
  }`;

/** Paints a part that takes the colour given to `put`, darkened by `shade`. */
export function tinted(geometry: BufferGeometry, shade: VertexColor = '#ffffff'): BufferGeometry {
  return paint(geometry, shade, 0);
}

/** Gives each triangle a normal of its own, for a chiselled look. */
export function faceted(source: BufferGeometry): BufferGeometry {
  const geometry = source.index ? source.toNonIndexed() : source;
  geometry.computeVertexNormals();
  return geometry;
}

/** Lit copies of a painted shape. */
export class Solids extends InstanceBatch {
  /** These apply to the next `put`, which resets them. */
  readonly turn = new Quaternion();
  readonly size = new Vector3(1, 1, 1);

  constructor(shape: BufferGeometry, light: Light, capacity: number, translucent: boolean = false) {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FLAT_FRAGMENT,
      uniforms: {
        direction: { value: new Vector3(...light.direction).normalize() },
        sun: { value: rgb(light.sun) },
        sky: { value: rgb(light.sky) },
        ground: { value: rgb(light.ground) },
      },
      ...blending(translucent),
    });
    super(shape, material, { place: 3, turn: 4, size: 3, tint: 4 }, capacity);
  }

  put(x: number, y: number, z: number, tint: Color = WHITE, opacity: number = 1): this {
    const { values } = this;
    const at = this.claim();
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    this.turn.toArray(values, at + 3);
    this.size.toArray(values, at + 7);
    tint.toArray(values, at + 10);
    values[at + 13] = opacity;
    this.turn.identity();
    this.size.setScalar(1);
    return this;
  }
}

/** A lit shape that never moves. */
export function fixture(shape: BufferGeometry, light: Light): Solids {
  return new Solids(shape, light, 1).put(0, 0, 0);
}
