import { LinearSRGBColorSpace, Mesh, type Object3D, Vector4, WebGLRenderer } from 'three';
import { messageOf } from '../../common/input-error.ts';
import { BackdropCache } from './backdrop.ts';
import { detectGraphics, type Graphics, openContext, pixelRatio } from './graphics.ts';
import { rgb } from './kit/paint.ts';
import { laneArea } from './lane-grid.ts';
import type { LanePicture } from './picture.ts';
import type { LaneStyle, SceneView } from './view.ts';
import { VIEWS } from './views/index.ts';

export type { LanePicture } from './picture.ts';

export type StageStatus = Graphics | { kind: 'lost' } | { kind: 'unavailable'; reason: string };

/** Shows between the lanes, and in a cell that has none. */
const BACKGROUND = rgb('#0b0d16');

interface PlacedLane extends LaneStyle {
  /** In canvas pixels, from the bottom left. */
  area: Vector4;
}

/** A canvas that fills its container and draws a scene in up to six lanes. */
export class Stage {
  private readonly canvas = document.createElement('canvas');
  private readonly container: HTMLElement;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly listeners = new AbortController();
  /** Built once each and kept, so that switching scenes makes no new GPU objects. */
  private readonly views = new Map<string, SceneView>();
  /** Absent without WebGL, and once disposed. */
  private renderer: WebGLRenderer | undefined;
  /** Only for software drawing. */
  private backdrops: BackdropCache | undefined;
  private sceneId = '';
  private lanes: PlacedLane[] = [];

  private pictures: readonly LanePicture[] = [];
  /** The screen's pixel ratio at the last layout, or 0 when a new one is due. */
  private laidOutAtRatio = 0;

  constructor(container: HTMLElement, onStatus: (status: StageStatus) => void) {
    this.container = container;
    let graphics: Graphics;
    try {
      graphics = detectGraphics();
      const context = openContext(this.canvas, graphics.kind === 'gpu');
      this.renderer = new WebGLRenderer({ canvas: this.canvas, context });
    } catch (error) {
      onStatus({ kind: 'unavailable', reason: messageOf(error) });
      return;
    }
    // Colours are mixed as they are written, in sRGB, which spares a conversion for every pixel.
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.autoClear = false;
    this.renderer.sortObjects = false;
    if (graphics.kind === 'software') this.backdrops = new BackdropCache();
    this.watchContext(graphics, onStatus);
    this.canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%';
    container.append(this.canvas);
    this.resizes.observe(container);
    onStatus(graphics);
  }

  /** Chooses the scene, with one lane for each CSS hex colour. The latest call wins. */
  async show(sceneId: string, laneColors: readonly string[]): Promise<void> {
    const load = VIEWS[sceneId];
    if (!load) throw new Error(`The scene "${sceneId}" has no view.`);
    // The first picture of the new scene may be a while coming, and the old one would mislead.
    if (this.renderer && sceneId !== this.sceneId) wipe(this.renderer);
    this.sceneId = sceneId;
    this.lanes = laneColors.map((color) => ({ color: rgb(color), aspect: 1, area: new Vector4() }));
    this.laidOutAtRatio = 0;
    const { default: SceneView } = await load();
    if (this.renderer && !this.views.has(sceneId)) this.views.set(sceneId, new SceneView());
    this.draw(this.pictures);
  }

  /** One picture for each lane. Pictures of another scene are ignored. */
  draw(pictures: readonly LanePicture[]): void {
    const { renderer } = this;
    this.pictures = pictures;
    const view = this.views.get(this.sceneId);
    if (!renderer || !view || !pictures.some(this.belongs)) return;
    if (this.laidOutAtRatio !== devicePixelRatio) this.layOut(renderer);

    wipe(renderer);
    for (let index = 0; index < this.lanes.length; index++) {
      const lane = this.lanes[index];
      const picture = pictures[index];
      if (lane && picture && this.belongs(picture)) this.drawLane(renderer, view, lane, picture);
    }
  }

  dispose(): void {
    this.resizes.disconnect();
    this.listeners.abort();
    for (const view of this.views.values()) {
      view.scene.traverse(disposeMesh);
      view.backdrop?.traverse(disposeMesh);
    }
    this.views.clear();
    this.backdrops?.dispose();
    this.renderer?.dispose();
    // A page may hold only 16 contexts, and the collector is slow to hand them back.
    this.renderer?.forceContextLoss();
    this.renderer = undefined;
    this.canvas.remove();
  }

  private readonly belongs = ({ previous, current, ghost = current }: LanePicture): boolean =>
    previous.sceneId === this.sceneId &&
    current.sceneId === this.sceneId &&
    ghost.sceneId === this.sceneId;

  /** Three.js listens first, and uploads everything again; the loop may be idle, so redraw. */
  private watchContext(graphics: Graphics, onStatus: (status: StageStatus) => void): void {
    const { signal } = this.listeners;
    const restore = (): void => {
      this.backdrops?.forget();
      onStatus(graphics);
      this.draw(this.pictures);
    };
    this.canvas.addEventListener('webglcontextlost', () => onStatus({ kind: 'lost' }), { signal });
    this.canvas.addEventListener('webglcontextrestored', restore, { signal });
  }

  private resize(): void {
    this.laidOutAtRatio = 0;
    this.draw(this.pictures);
  }

  private layOut(renderer: WebGLRenderer): void {
    const width = Math.max(1, this.container.clientWidth);
    const height = Math.max(1, this.container.clientHeight);
    this.laidOutAtRatio = devicePixelRatio;
    const ratio = pixelRatio(detectGraphics().kind, width * height, devicePixelRatio);
    renderer.setSize(Math.ceil(width * ratio), Math.ceil(height * ratio), false);
    this.lanes.forEach((lane, index) => {
      const area = laneArea(index, this.lanes.length, this.canvas);
      lane.area.set(area.left, area.bottom, area.width, area.height);
      lane.aspect = area.width / area.height;
    });
  }

  private drawLane(
    renderer: WebGLRenderer,
    view: SceneView,
    lane: PlacedLane,
    picture: LanePicture,
  ): void {
    const { area } = lane;
    renderer.setViewport(area);
    renderer.setScissor(area);
    view.pose(picture, lane);
    if (view.backdrop && this.backdrops) {
      this.backdrops.draw(renderer, view.backdrop, view.camera, area.width, area.height);
    } else if (view.backdrop) {
      renderer.render(view.backdrop, view.camera);
      renderer.clearDepth();
    }
    renderer.render(view.scene, view.camera);
  }
}

function wipe(renderer: WebGLRenderer): void {
  renderer.setScissorTest(false);
  renderer.setClearColor(BACKGROUND);
  renderer.clear();
  renderer.setScissorTest(true);
}

function disposeMesh(object: Object3D): void {
  if (!(object instanceof Mesh)) return;
  object.geometry.dispose();
  object.material.dispose();
}
