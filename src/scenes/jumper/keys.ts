import type { SceneInput } from '../scene.ts';
import type { Controls } from './player.ts';

type Action = SceneInput['action'];

/** Turns key changes into controls, so that a tap shorter than a tick still counts for one. */
export class Keys {
  /** Whether anybody has pressed anything yet. */
  touched = false;
  private readonly held: Record<Action, boolean> = { left: false, right: false, jump: false };
  private readonly pressed: Record<Action, boolean> = { left: false, right: false, jump: false };

  change({ action, down }: SceneInput): void {
    if (down && !this.held[action]) this.pressed[action] = true;
    this.held[action] = down;
    this.touched ||= down;
  }

  /** Call once a tick. */
  read(controls: Controls): void {
    const { held, pressed } = this;
    controls.run = Number(held.right || pressed.right) - Number(held.left || pressed.left);
    controls.jumpHeld = held.jump || pressed.jump;
    controls.jumpPressed = pressed.jump;
    pressed.left = false;
    pressed.right = false;
    pressed.jump = false;
  }
}
