import type { SceneInput } from '../../scenes/index.ts';

type Action = SceneInput['action'];

/** By place on the keyboard, so that they suit any layout. */
const KEYS: Record<string, Action> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
};

/** In the standard gamepad mapping. */
const BUTTONS: Record<Action, number> = { left: 14, right: 15, jump: 0 };
const STICK_DEAD_ZONE = 0.4;
/** Gamepads send no events, and browsers sample them about this often. */
const POLL_MS = 8;

/** Turns keys and gamepads into timestamped presses and releases. */
export class PlayerInput {
  readonly #send: (event: SceneInput, timeMs: number) => void;
  /** The keys and buttons that hold each action down. */
  readonly #holders: Record<Action, Set<string>> = {
    left: new Set(),
    right: new Set(),
    jump: new Set(),
  };
  readonly #listeners = new AbortController();
  #poll: number | undefined;

  constructor(send: (event: SceneInput, timeMs: number) => void) {
    this.#send = send;
    const { signal } = this.#listeners;
    addEventListener('keydown', (event) => this.#onKeyDown(event), { signal });
    addEventListener('keyup', (event) => this.#onKey(event, false), { signal });
    // The release of a key goes to whichever window has the focus by then.
    addEventListener('blur', () => this.#releaseAll(), { signal });
    addEventListener('gamepadconnected', () => this.#watchGamepads(), { signal });
    addEventListener('gamepaddisconnected', () => this.#watchGamepads(), { signal });
    this.#watchGamepads();
  }

  get holding(): boolean {
    const { left, right, jump } = this.#holders;
    return left.size + right.size + jump.size > 0;
  }

  dispose(): void {
    this.#listeners.abort();
    clearInterval(this.#poll);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const onControl = (event.target as Element).closest?.('input, select, button, summary');
    if (onControl || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.code]) return;
    event.preventDefault();
    this.#onKey(event, true);
  }

  #onKey({ code, timeStamp }: KeyboardEvent, down: boolean): void {
    const action = KEYS[code];
    if (action) this.#hold(action, code, down, timeStamp);
  }

  #watchGamepads(): void {
    clearInterval(this.#poll);
    this.#readGamepads();
    if (gamepads().length > 0) this.#poll = window.setInterval(() => this.#readGamepads(), POLL_MS);
  }

  #readGamepads(): void {
    const pads = gamepads();
    for (const action of Object.keys(BUTTONS) as Action[]) {
      const down = pads.some((pad) => presses(pad, action));
      this.#hold(action, 'gamepad', down, performance.now());
    }
  }

  #releaseAll(): void {
    for (const [action, holders] of Object.entries(this.#holders)) {
      for (const holder of holders) this.#hold(action as Action, holder, false, performance.now());
    }
  }

  #hold(action: Action, holder: string, down: boolean, timeMs: number): void {
    const holders = this.#holders[action];
    const wasDown = holders.size > 0;
    if (down) holders.add(holder);
    else holders.delete(holder);
    if (holders.size > 0 !== wasDown) this.#send({ action, down }, timeMs);
  }
}

function gamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

function presses(pad: Gamepad, action: Action): boolean {
  const lean = (pad.axes[0] ?? 0) * { left: -1, right: 1, jump: 0 }[action];
  return lean > STICK_DEAD_ZONE || pad.buttons[BUTTONS[action]]?.pressed === true;
}
