/** A copy of what was uploaded to a buffer, as reading it back would wait for the GPU. */
export class Mirror {
  view = new DataView(new ArrayBuffer(0));
  /** The bytes that were uploaded since it was last drawn from. */
  from = 0;
  to = 0;
  uploads = 0;
  /** When those bytes were first drawn from. */
  drawnMs: number | undefined;
  #bytes = new Uint8Array(0);

  /** The data, with where to start in it and how much to take, are as `bufferSubData` has them. */
  write(offset: number, data: unknown, start: number = 0, length: number = 0): void {
    const source = bytesOf(data, start, length);
    if (!source || !(offset >= 0)) return;
    const end = offset + source.length;
    if (end > this.#bytes.length) this.#grow(end);
    this.#bytes.set(source, offset);
    const isFresh = this.drawnMs !== undefined || this.uploads === 0;
    this.from = isFresh ? offset : Math.min(this.from, offset);
    this.to = isFresh ? end : Math.max(this.to, end);
    this.drawnMs = undefined;
    this.uploads++;
  }

  /** The buffer was given new storage, so what was uploaded before is gone. */
  discard(): void {
    this.from = Infinity;
    this.to = 0;
  }

  #grow(size: number): void {
    const bytes = new Uint8Array(Math.max(size, 2 * this.#bytes.length));
    bytes.set(this.#bytes);
    this.#bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}

function bytesOf(data: unknown, start: number, length: number): Uint8Array | undefined {
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (!ArrayBuffer.isView(data)) return undefined;
  const unit = 'BYTES_PER_ELEMENT' in data ? Number(data.BYTES_PER_ELEMENT) : 1;
  const size = Math.min(length * unit || Infinity, data.byteLength - start * unit);
  return size > 0 ? new Uint8Array(data.buffer, data.byteOffset + start * unit, size) : undefined;
}
