import {
  type Camera,
  Mesh,
  NearestFilter,
  NoBlending,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  type Texture,
  Uniform,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

/** Drawing larger and shrinking smooths edges as multisampling would, with less to compile. */
const OVERSIZE = 2;

/**
 * Keeps a picture of scenery that never moves. A CPU cannot afford smooth edges or many triangles
 * in every frame and every lane, but it can afford them once.
 */
export class BackdropCache {
  private readonly target = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly picture = new Uniform<Texture | null>(null);
  private readonly quad = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: { picture: this.picture },
      vertexShader: /* glsl */ `
        varying vec2 at;
        void main() { at = uv; gl_Position = vec4(position, 1.0); }`,
      fragmentShader: /* glsl */ `
        uniform sampler2D picture;
        varying vec2 at;
        void main() { gl_FragColor = texture2D(picture, at); }`,
      blending: NoBlending,
      depthTest: false,
    }),
  );
  private held: Scene | undefined;

  constructor() {
    this.quad.frustumCulled = false;
  }

  /** Fills the viewport, which must be `width` by `height` pixels. */
  draw(
    renderer: WebGLRenderer,
    backdrop: Scene,
    camera: Camera,
    width: number,
    height: number,
  ): void {
    const { target } = this;
    if (this.held !== backdrop || target.width !== width || target.height !== height) {
      target.setSize(width, height);
      this.capture(renderer, backdrop, camera);
    }
    this.picture.value = target.texture;
    renderer.render(this.quad, camera);
  }

  /** The picture does not outlive its context. */
  forget(): void {
    this.held = undefined;
  }

  dispose(): void {
    this.target.dispose();
    this.quad.geometry.dispose();
    this.quad.material.dispose();
  }

  private capture(renderer: WebGLRenderer, backdrop: Scene, camera: Camera): void {
    const { target } = this;
    const large = new WebGLRenderTarget(OVERSIZE * target.width, OVERSIZE * target.height);
    renderer.setRenderTarget(large);
    renderer.clear();
    renderer.render(backdrop, camera);

    this.picture.value = large.texture;
    renderer.setRenderTarget(target);
    renderer.render(this.quad, camera);
    renderer.setRenderTarget(null);
    large.dispose();
    this.held = backdrop;
  }
}
