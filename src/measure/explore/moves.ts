import { type InputEvent, parseAction } from '../../game/input.ts';
import type { Offer, Point, Target } from './reports.ts';
import type { Device } from './terms.ts';
import { isHarmful, isStart, keysNamed } from './words.ts';

/** One thing that a player might do. */
export interface Move {
  /** A typed action without its time. */
  action: string;
  /** For the user, to begin a sentence with. */
  name: string;
  /**
   * A `start` is a button or a key that the game says will start it, and a `guess` is a place that
   * may hold a button. A `confirm` may get past a screen or be a control. The rest are controls.
   */
  role: 'start' | 'guess' | 'confirm' | 'steer' | 'act' | 'aim';
}

/** Each is in the order right, up, left, down. */
export const STEERING = [
  ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'],
  ['D', 'W', 'A', 'S'],
  ['pad:LeftX=1', 'pad:LeftY=-1', 'pad:LeftX=-1', 'pad:LeftY=1'],
];
/** P, M, Q, R and Escape are left out: they pause, mute, quit and restart. */
const ACTING = ['Z', 'X', 'C', 'F', 'E', 'J', 'K', 'ShiftLeft'];
const MOST_OF_A_KIND = 4;
const MOST_GUESSES = 8;
const CLICK = /^(?:touch:)?(\d+),(\d+)$/;
/** A button is found by its pixels, a little to one side or the other from one look to the next. */
const SAME_BUTTON_PIXELS = 12;
/** As shares of the stage, the likeliest first. Buttons are wider than they are tall. */
const GRID = [0.5, 0.25, 0.75].flatMap((across) =>
  (across === 0.5 ? [0.6, 0.7, 0.4, 0.8, 0.9, 0.3] : [0.5, 0.65, 0.8]).map((down) => ({
    across,
    down,
  })),
);

export function eventsOf(
  { action }: Pick<Move, 'action'>,
  atMs: number,
  forMs: number,
): InputEvent[] {
  return parseAction(`${action}@${atMs}ms-${atMs + forMs}ms`);
}

/** Whether two actions are one, or clicks on what must be one button. */
export function isSameMove(action: string, other: string): boolean {
  const [a, b] = [action, other].map((one) => CLICK.exec(one)?.slice(1).map(Number));
  if (!a || !b) return action === other;
  return Math.hypot(...a.map((at, axis) => at - (b[axis] ?? 0))) < SAME_BUTTON_PIXELS;
}

/** The moves that suit a game as it is at one moment. */
export class Moves {
  readonly #offers: Offer[];
  readonly #targets: Target[];
  readonly #named: ReturnType<typeof keysNamed>;

  /** `texts` are all that it has been seen to say. */
  constructor(offers: Offer[], texts: string[]) {
    this.#offers = offers;
    this.#targets = offers.flatMap(({ targets }) => targets);
    this.#named = keysNamed([...this.#targets.map(({ label }) => label), ...texts]);
  }

  get isDeaf(): boolean {
    return this.#offers.every(({ devices }) => devices.length === 0);
  }

  /** The click that keys need before they reach the game, if they need one. */
  focus(): Move | undefined {
    const offer = this.#offers.find(({ needsFocus }) => needsFocus);
    return offer && this.#click(onStage(offer, 0.5, 0.5), 'confirm', 'A click');
  }

  /** What starts or steers most games. */
  likely(): Move[] {
    const starts = this.#targets
      .filter(({ label }) => isStart(label))
      .sort((a, b) => Number(b.isButton) - Number(a.isButton) || a.label.length - b.label.length);
    const middle = this.#onStage(0.5, 0.5);
    return [
      ...this.#keys(this.#named.asked.slice(0, MOST_OF_A_KIND), 'confirm'),
      ...this.#clicks(starts.slice(0, MOST_OF_A_KIND), 'start'),
      // Steering seldom runs code of its own, so it is tried while the runs are still alike.
      ...this.#steering(0, 1),
      ...this.#keys(['Space', 'Enter'], 'confirm'),
      ...(this.#isHarmless(middle) ? this.#clicks([middle], 'confirm', 'A click') : []),
      ...this.#pad(['A', 'Start'], 'confirm'),
      ...this.#steering(1, 2),
    ];
  }

  /** The rest of what a game may be played with. */
  controls(): Move[] {
    const listed = this.#named.listed.filter((code) => !/^Key[PMQRWASD]$/.test(code));
    const sweep = [this.#onStage(0.3, 0.6), this.#onStage(0.7, 0.4)].map(({ x, y }) => `${x},${y}`);
    const isLocked = this.#offers.some(({ hasPointerLock }) => hasPointerLock);
    const aim = isLocked ? 'look:200,0' : `move:${sweep.join('..')}`;
    return [
      ...this.#steering(2, 4),
      ...this.#keys([...listed.slice(0, MOST_OF_A_KIND), ...ACTING], 'act'),
      ...this.#pad(['B', 'X', 'RT'], 'act'),
      ...(this.#hears('mouse') ? [{ action: aim, name: 'The mouse', role: 'aim' } as const] : []),
    ];
  }

  /**
   * Buttons that do not say what they do, and then `shapes` that may be buttons. Around a game that
   * `isLively`, those at the edges are tools and settings.
   */
  guesses(shapes: Point[], isLively: boolean): Move[] {
    const [from, to] = [this.#onStage(0.2, 0.15), this.#onStage(0.8, 1)];
    const isInner = ({ x, y }: Point): boolean => x > from.x && x < to.x && y > from.y;
    const buttons = this.#targets.filter(({ isButton, label }) => isButton && !isHarmful(label));
    const places = [...buttons, ...shapes].filter(
      (place) => this.#isHarmless(place) && (!isLively || isInner(place)),
    );
    return this.#clicks(places.slice(0, MOST_GUESSES), 'guess');
  }

  grid(): Move[] {
    const places = GRID.map(({ across, down }) => this.#onStage(across, down));
    return this.#clicks(
      places.filter((place) => this.#isHarmless(place)),
      'guess',
    );
  }

  #hears(device: Device): boolean {
    return this.#offers.some(({ devices }) => devices.includes(device));
  }

  #steering(from: number, to: number): Move[] {
    const [arrows = [], letters = [], stick = []] = STEERING.map((set) => set.slice(from, to));
    const pushes = stick.map((action) => action.replace('pad:', ''));
    return [...this.#keys([...arrows, ...letters], 'steer'), ...this.#pad(pushes, 'steer')];
  }

  #keys(codes: string[], role: Move['role']): Move[] {
    const names = this.#hears('keys') ? codes.map((code) => code.replace(/^Key/, '')) : [];
    return names.map((name) => ({ action: name, name, role }));
  }

  /** A game that also hears keys is played with those. */
  #pad(controls: string[], role: Move['role']): Move[] {
    if (!this.#hears('gamepad') || this.#hears('keys')) return [];
    return controls.map((one) => ({ action: `pad:${one}`, name: `The gamepad's ${one}`, role }));
  }

  #clicks(places: (Point | Target)[], role: Move['role'], name?: string): Move[] {
    if (!this.#hears('mouse') && !this.#hears('touch')) return [];
    return places.map((place) => this.#click(place, role, name));
  }

  #click(place: Point | Target, role: Move['role'], name?: string): Move {
    const at = `${place.x},${place.y}`;
    const isTouch = this.#hears('touch') && !this.#hears('mouse');
    const where = 'label' in place && place.label ? `on "${place.label.slice(0, 40)}"` : `at ${at}`;
    return {
      action: isTouch ? `touch:${at}` : at,
      name: (name ?? `A click ${where}`).replace('click', isTouch ? 'touch' : 'click'),
      role,
    };
  }

  #onStage(across: number, down: number): Point {
    const hearing = this.#offers.findLast(({ devices }) => devices.length > 0);
    return hearing ? onStage(hearing, across, down) : { x: 0, y: 0 };
  }

  /** Not on or beside a short label such as "Quit". */
  #isHarmless({ x, y }: Point): boolean {
    return !this.#targets.some(
      (one) =>
        one.label.length < 20 &&
        isHarmful(one.label) &&
        Math.hypot((one.x - x) / 3, one.y - y) < 15,
    );
  }
}

function onStage({ stage }: Offer, across: number, down: number): Point {
  return {
    x: Math.round(stage.x + stage.width * across),
    y: Math.round(stage.y + stage.height * down),
  };
}
