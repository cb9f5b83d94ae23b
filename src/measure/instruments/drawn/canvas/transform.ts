/** A 2D transform that never changes, so that a path or a saved state can hold on to it. */
export class Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;

  constructor(a: number, b: number, c: number, d: number, e: number, f: number) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = e;
    this.f = f;
  }

  get radians(): number {
    return this.b === 0 && this.a > 0 ? 0 : Math.atan2(this.b, this.a);
  }

  get scaleX(): number {
    return Math.sqrt(this.a * this.a + this.b * this.b);
  }

  get scaleY(): number {
    return Math.sqrt(this.c * this.c + this.d * this.d);
  }

  xOf(x: number, y: number): number {
    return this.a * x + this.c * y + this.e;
  }

  yOf(x: number, y: number): number {
    return this.b * x + this.d * y + this.f;
  }

  /** As a canvas does, it ignores what is not finite. */
  times(a: number, b: number, c: number, d: number, e: number, f: number): Transform {
    if (!Number.isFinite(a * 0 + b * 0 + c * 0 + d * 0 + e * 0 + f * 0)) return this;
    return new Transform(
      this.a * a + this.c * b,
      this.b * a + this.d * b,
      this.a * c + this.c * d,
      this.b * c + this.d * d,
      this.xOf(e, f),
      this.yOf(e, f),
    );
  }
}

export const IDENTITY = new Transform(1, 0, 0, 1, 0, 0);
