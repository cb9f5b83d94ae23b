import type { Channel } from './channel.ts';

/** What a `TreeBlender` has to know of an engine's tree of objects. */
export interface Tree<Node> {
  roots(): readonly Node[];
  childrenOf(node: Node): readonly Node[];
  isVisible(node: Node): boolean;
  /** Asked once for each node. */
  channelsOf(node: Node): Channel[];
}

/** One node, as it was when a tick began. */
interface Track<Node> {
  readonly channels: Channel[];
  /** That tick's number, until the tick ends. */
  openTick: number;
  parent: Node | undefined;
  visible: boolean;
  /** The channels that the tick moved. */
  readonly moved: Channel[];
}

const NO_TICK = 0;

/** Draws a tree of objects part of the way through its last tick. */
export class TreeBlender<Node extends object> {
  readonly #tree: Tree<Node>;
  readonly #tracks = new WeakMap<Node, Track<Node>>();
  /** A frame costs nothing for what stands still. */
  readonly #moving: Track<Node>[] = [];
  #tick = NO_TICK;
  #drawing = false;

  constructor(tree: Tree<Node>) {
    this.#tree = tree;
  }

  tick(update: () => void): void {
    this.#refuseWhileDrawing('tick');
    this.#tick++;
    for (const { moved } of this.#moving) moved.length = 0;
    this.#moving.length = 0;
    for (const root of this.#tree.roots()) this.#begin(root, undefined, true);
    update();
    for (const root of this.#tree.roots()) this.#end(root, undefined, true);
  }

  draw(alpha: number, render: () => void): void {
    this.#refuseWhileDrawing('draw');
    if (!(alpha >= 0 && alpha <= 1)) {
      throw new TypeError(`looplab: alpha must be a number from 0 to 1, not ${alpha}`);
    }
    for (const { moved } of this.#moving) for (const channel of moved) channel.show(alpha);
    this.#drawing = true;
    try {
      render();
    } finally {
      this.#drawing = false;
      for (const { moved } of this.#moving) for (const channel of moved) channel.restore();
    }
  }

  /** Forgets how the node, and all that is in it, moved in this tick or the last. */
  snap(node: Node): void {
    this.#refuseWhileDrawing('snap');
    const track = this.#tracks.get(node);
    if (track) {
      track.openTick = NO_TICK;
      track.moved.length = 0;
    }
    for (const child of this.#tree.childrenOf(node)) this.snap(child);
  }

  /** Each of them would make a blended pose the true one. */
  #refuseWhileDrawing(call: string): void {
    if (this.#drawing) throw new Error(`looplab: ${call} cannot be called while drawing`);
  }

  #begin(node: Node, parent: Node | undefined, parentVisible: boolean): void {
    const track = this.#tracks.get(node) ?? this.#follow(node);
    // A root may also be inside another one, as a camera often is.
    if (track.openTick === this.#tick) return;
    track.openTick = this.#tick;
    track.parent = parent;
    track.visible = parentVisible && this.#tree.isVisible(node);
    for (const channel of track.channels) channel.begin();
    for (const child of this.#tree.childrenOf(node)) this.#begin(child, node, track.visible);
  }

  #end(node: Node, parent: Node | undefined, parentVisible: boolean): void {
    const track = this.#tracks.get(node);
    const visible = parentVisible && this.#tree.isVisible(node);
    if (track?.openTick === this.#tick) {
      track.openTick = NO_TICK;
      // A pool spawns by showing what it had hidden, and a new parent means new coordinates.
      const jumped = (visible && !track.visible) || parent !== track.parent;
      if (!jumped) this.#keepMotion(track);
    }
    for (const child of this.#tree.childrenOf(node)) this.#end(child, node, visible);
  }

  #keepMotion(track: Track<Node>): void {
    for (const channel of track.channels) if (channel.end()) track.moved.push(channel);
    if (track.moved.length > 0) this.#moving.push(track);
  }

  #follow(node: Node): Track<Node> {
    const channels = this.#tree.channelsOf(node);
    const track = { channels, openTick: NO_TICK, parent: undefined, visible: false, moved: [] };
    this.#tracks.set(node, track);
    return track;
  }
}
