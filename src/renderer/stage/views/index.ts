import type { SceneView } from '../view.ts';

/** By scene id. Each is fetched when it is first shown. */
export const VIEWS: Readonly<Record<string, () => Promise<{ default: new () => SceneView }>>> = {
  range: () => import('./range.ts'),
  jumper: () => import('./jumper.ts'),
  pit: () => import('./pit.ts'),
  stack: () => import('./stack.ts'),
};
