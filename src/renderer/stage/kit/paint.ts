import {
  type BufferGeometry,
  Color,
  CustomBlending,
  Float32BufferAttribute,
  LinearSRGBColorSpace,
  Mesh,
  NoBlending,
  OneFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** A CSS colour, with its numbers kept as they are written. */
export function rgb(css: string): Color {
  return new Color().setStyle(css, LinearSRGBColorSpace);
}

export const WHITE = rgb('#ffffff');
export const BLACK = rgb('#000000');

/** A colour, or one for each place. */
export type VertexColor = string | ((x: number, y: number, z: number) => Color);

/** Blends between colours, each given with the value at which it holds. Values must rise. */
export function gradient(...stops: [number, string][]): (value: number) => Color {
  const colors = stops.map(([at, css]) => ({ at, color: rgb(css) }));
  return (value) => {
    const low = colors.findLast(({ at }) => at <= value);
    const high = colors.find(({ at }) => at > value);
    if (!low || !high) return ((low ?? high)?.color ?? BLACK).clone();
    return low.color.clone().lerp(high.color, (value - low.at) / (high.at - low.at));
  };
}

/** Gives each vertex a colour, and leaves the geometry fit to `merge` with any other so painted. */
export function paint(
  geometry: BufferGeometry,
  color: VertexColor,
  alpha: number = 1,
): BufferGeometry {
  const positions = geometry.getAttribute('position');
  if (!geometry.index) geometry.setIndex([...Array(positions.count).keys()]);
  const plain = typeof color === 'string' ? rgb(color) : BLACK;
  const colors = new Float32BufferAttribute(positions.count * 4, 4);
  for (let i = 0; i < positions.count; i++) {
    const { r, g, b } =
      typeof color === 'string'
        ? plain
        : color(positions.getX(i), positions.getY(i), positions.getZ(i));
    colors.setXYZW(i, r, g, b, alpha);
  }
  return geometry.deleteAttribute('uv').setAttribute('color', colors);
}

export function merge(...parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts);
}

/** The cheapest way to fill pixels: vertex colours, with whatever light was painted into them. */
export function paintedMesh(
  geometry: BufferGeometry,
  translucent: boolean = false,
): Mesh<BufferGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    vertexShader: /* glsl */ `
      attribute vec4 color;
      varying vec4 shade;
      void main() {
        shade = vec4(color.rgb * color.a, color.a);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: FLAT_FRAGMENT,
    ...blending(translucent),
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return mesh;
}

/** Draws nothing, but hides what is behind it: a stand-in for a part of the backdrop. */
export function occluder(geometry: BufferGeometry): Mesh {
  const mesh = paintedMesh(paint(geometry, '#000000'));
  mesh.material.colorWrite = false;
  return mesh;
}

export const FLAT_FRAGMENT = /* glsl */ `
  varying vec4 shade;
  void main() { gl_FragColor = shade; }`;

/**
 * Blending is set apart from `transparent`, which would cost a second shader program. Meshes are
 * drawn in the order in which they were added, so translucent ones go last.
 */
export function blending(translucent: boolean): ShaderMaterialParameters {
  return {
    blending: translucent ? CustomBlending : NoBlending,
    blendSrc: OneFactor,
    depthWrite: !translucent,
  };
}
