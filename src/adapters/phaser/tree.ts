import type Phaser from 'phaser';
import type { Channel } from '../blend/channel.ts';
import {
  type Difference,
  NumberChannel,
  shortWayRound,
  straight,
  unlessMirrored,
} from '../blend/number-channel.ts';
import type { Tree } from '../blend/tree-blender.ts';

export type PhaserNode =
  Phaser.Scene | Phaser.Cameras.Scene2D.Camera | Phaser.GameObjects.GameObject;

/** Each object has some of these. */
const PLACE = { x: straight, y: straight, rotation: shortWayRound };
const LOOK = {
  ...{ scaleX: unlessMirrored, scaleY: unlessMirrored },
  ...{ tilePositionX: straight, tilePositionY: straight },
  ...{ scrollX: straight, scrollY: straight, zoomX: straight, zoomY: straight },
};

const NONE: readonly PhaserNode[] = [];

export function treeOf(game: Phaser.Game): Tree<PhaserNode> {
  return {
    roots: () => game.scene.scenes,
    childrenOf,
    isVisible: (node) => !('visible' in node) || node.visible !== false,
    channelsOf: (node) => (isScene(node) ? [] : [...placeOf(node), ...numbersOf(node, LOOK)]),
  };
}

function isScene(node: PhaserNode): node is Phaser.Scene {
  return 'sys' in node;
}

/** Containers and layers have a `list`. */
function childrenOf(node: PhaserNode): readonly PhaserNode[] {
  if (isScene(node)) return [...node.sys.displayList.list, ...node.sys.cameras.cameras];
  return 'list' in node && Array.isArray(node.list) ? node.list : NONE;
}

/** Setting `x` on a Matter object would move its body's every vertex, and round them all. */
function placeOf(node: PhaserNode): Channel[] {
  const body = 'body' in node && node.body;
  if (!body || !('vertices' in body)) return numbersOf(node, PLACE);
  return [...numbersOf(body.position, PLACE), ...numbersOf(body, { angle: straight })];
}

function numbersOf(owner: object, differences: Record<string, Difference>): Channel[] {
  const numbers = owner as Record<string, number>;
  return Object.entries(differences)
    .filter(([key]) => typeof numbers[key] === 'number')
    .map(([key, difference]) => new NumberChannel(numbers, key, difference));
}
