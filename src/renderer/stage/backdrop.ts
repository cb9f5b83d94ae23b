import {
  type Camera,
  Mesh,
  NearestFilter,
  NoBlending,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

/**
 * Keeps a picture of scenery that never moves. A CPU cannot afford smooth edges or many triangles
 * in every frame and every lane, but it can afford them once.
 */
export class BackdropCache {
  private readonly target = new WebGLRenderTarget(1, 1, {
    samples: 4,
    resolveDepthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly quad = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: { picture: { value: this.target.texture } },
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
      renderer.setRenderTarget(target);
      renderer.clear();
      renderer.render(backdrop, camera);
      renderer.setRenderTarget(null);
      this.held = backdrop;
    }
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
}
