export class Vector {
  x: number;
  y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  addScaled(other: Vector, scale: number): void {
    this.x += other.x * scale;
    this.y += other.y * scale;
  }

  distanceTo(other: Vector): number {
    return Math.hypot(other.x - this.x, other.y - this.y);
  }
}
