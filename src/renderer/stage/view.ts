import { type Color, MathUtils, type PerspectiveCamera, type Scene } from 'three';
import type { Snapshot } from '../../scenes/scene.ts';
import type { LanePicture } from './picture.ts';

export interface LaneStyle {
  color: Color;
  /** Width over height. */
  aspect: number;
}

/** Draws one scene. It remembers nothing between pictures, so one view serves every lane. */
export interface SceneView<S extends Snapshot = Snapshot> {
  scene: Scene;
  /** For a camera that stays put: scenery that never changes, and that `scene` is drawn over. */
  backdrop?: Scene;
  camera: PerspectiveCamera;
  pose(picture: LanePicture<S>, lane: LaneStyle): void;
}

/** What must stay in sight: half its width and height, at this distance from the camera. */
export interface Framing {
  halfWidth: number;
  halfHeight: number;
  distance: number;
}

/** Widens the lens until the subject fits, so that any shape of lane keeps the same perspective. */
export function frame(camera: PerspectiveCamera, framing: Framing, aspect: number): void {
  const halfHeight = Math.max(framing.halfHeight, framing.halfWidth / aspect);
  camera.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight / framing.distance));
  camera.aspect = aspect;
  camera.updateProjectionMatrix();
}
