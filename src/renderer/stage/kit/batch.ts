import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';

/** Copies of one shape in one draw call. Each picture clears the batch and fills it again. */
export class InstanceBatch extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  protected readonly values: Float32Array;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly used = { start: 0, count: 0 };

  /** `layout` names each copy's attributes, in order, with how many numbers each takes. */
  constructor(
    shape: BufferGeometry,
    material: ShaderMaterial,
    layout: Record<string, number>,
    capacity: number,
  ) {
    super(new InstancedBufferGeometry(), material);
    const stride = Object.values(layout).reduce((sum, size) => sum + size);
    this.values = new Float32Array(capacity * stride);
    this.buffer = new InstancedInterleavedBuffer(this.values, stride).setUsage(DynamicDrawUsage);
    this.geometry.setIndex(shape.index);
    Object.assign(this.geometry.attributes, shape.attributes);
    let offset = 0;
    for (const [name, size] of Object.entries(layout)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.frustumCulled = false;
    this.reset();
  }

  reset(): void {
    this.geometry.instanceCount = 0;
    this.used.count = 0;
    this.visible = false;
  }

  /** Makes room for one more copy, and returns where in `values` it starts. */
  protected claim(): number {
    const start = this.used.count;
    if (start === 0) {
      this.visible = true;
      this.buffer.updateRanges[0] = this.used;
      this.buffer.needsUpdate = true;
    }
    if (start === this.values.length) throw new RangeError('The batch is full.');
    this.used.count += this.buffer.stride;
    this.geometry.instanceCount++;
    return start;
  }
}
