import { DRAG_MS, type Move, PRESS_MS, pressOf, STEERING } from './moves.ts';
import type { Device, Point, Target, Ui } from './reports.ts';
import { invitesPlay, isHarmful, keysNamed } from './words.ts';

/** P, M, Q, R and Escape are left out: they pause, mute, quit and restart. */
const ACTING = ['Z', 'X', 'C', 'F', 'E', 'J', 'K', 'ShiftLeft'];
const MOST_OF_A_KIND = 4;
const MOST_GUESSES = 8;
/** As shares of the stage, the likeliest first. Buttons are wider than they are tall. */
const GRID = {
  middle: [0.6, 0.7, 0.8, 0.4, 0.9, 0.3].map((down): Share => [0.5, down]),
  sides: [0.25, 0.75].flatMap((across) => [0.5, 0.65, 0.8].map((down): Share => [across, down])),
};
const SWIPES: Record<string, [Share, Share]> = {
  right: [
    [0.25, 0.5],
    [0.75, 0.5],
  ],
  up: [
    [0.5, 0.8],
    [0.5, 0.2],
  ],
};
/** Things that can be picked up are in the middle, or lie on the ground. */
const DRAG_STARTS: Share[] = [
  [0.5, 0.5],
  [0.45, 0.88],
  [0.25, 0.75],
];
const SLIDE_PIXELS = 30;

/** A place on the stage, from 0 to 1 each way. */
type Share = [across: number, down: number];

/** The moves that suit a game as it is at one moment, on the devices that it listens to. */
export class Choices {
  readonly #uis: Ui[];
  readonly #targets: Target[];
  readonly #named: ReturnType<typeof keysNamed>;

  /** `texts` are all that it has been seen to say. */
  constructor(uis: Ui[], texts: string[]) {
    this.#uis = uis;
    this.#targets = uis.flatMap(({ targets }) => targets);
    this.#named = keysNamed([...this.#targets.map(({ label }) => label), ...texts]);
  }

  get isListening(): boolean {
    return this.#uis.some(({ devices }) => devices.length > 0);
  }

  hears(device: Device): boolean {
    return this.#uis.some(({ devices }) => devices.includes(device));
  }

  /** The click that keys need before they reach the game, if they need one. */
  focus(): Move | undefined {
    const ui = this.#uis.find(({ needsFocus }) => needsFocus);
    return ui && this.#click(onStage(ui, [0.5, 0.5]), 'confirm', 'A click');
  }

  /** What starts or steers most games. */
  likely(): Move[] {
    return [
      ...this.#keys(this.#named.asked.slice(0, MOST_OF_A_KIND), 'confirm'),
      ...this.#startButtons(),
      ...this.steering(0),
      ...this.confirms(),
      ...this.steering(1),
    ];
  }

  confirms(): Move[] {
    const middle = this.#at([0.5, 0.5]);
    return [
      ...this.#keys(['Space', 'Enter'], 'confirm'),
      ...(this.#isHarmless(middle) ? this.#clicks([middle], 'confirm', 'A click') : []),
      ...this.#pad(['pad:A', 'pad:Start'], 'confirm'),
    ];
  }

  /** Directions count from the right, against the clock. */
  steering(...directions: number[]): Move[] {
    const [arrows = [], letters = [], ...pads] = STEERING.map((set) =>
      directions.flatMap((direction) => set[direction] ?? []),
    );
    return [...this.#keys([...arrows, ...letters], 'steer'), ...this.#pad(pads.flat(), 'steer')];
  }

  acting(): Move[] {
    const listed = this.#named.listed.filter((code) => !/^Key[PMQRWASD]$/.test(code));
    return [
      ...this.#keys([...listed.slice(0, MOST_OF_A_KIND), ...ACTING], 'act'),
      ...this.#pad(['pad:B', 'pad:X', 'pad:RT'], 'act'),
    ];
  }

  /** What is tried once a control is known. */
  besidesAControl(): Move[] {
    return [...this.#startButtons(), ...this.steering(0), ...this.confirms(), ...this.acting()];
  }

  looking(): Move[] {
    const isLocked = this.#uis.some(({ hasPointerLock }) => hasPointerLock);
    return isLocked ? [turn('Looking around', 'look:200,0', 'look:300,0')] : [];
  }

  /** The pointer, with no button down: across, and then up and down. */
  aiming(): Move[] {
    if (!this.hears('mouse')) return [];
    const across = `move:${this.#path([0.3, 0.6], [0.7, 0.6])}`;
    const down = `move:${this.#path([0.7, 0.6], [0.7, 0.3])}`;
    const aim = { forMs: DRAG_MS, name: 'The mouse', role: 'aim' } as const;
    return [
      { ...aim, action: across, crosswise: { action: down } },
      { ...aim, action: down, crosswise: { action: across } },
    ];
  }

  sliders(): Move[] {
    const sliders = this.#targets.filter(
      ({ type, label }) => type === 'slider' && !isHarmful(label),
    );
    return sliders.slice(0, MOST_OF_A_KIND).map(({ x, y, label }) => {
      const slide = (pixels: number): string => `${x},${y}..${x + pixels},${y}`;
      return turn(`The slider "${label}"`, slide(SLIDE_PIXELS), slide(2 * SLIDE_PIXELS));
    });
  }

  /** Swipes each way, drags, and the wheel. */
  gestures(): Move[] {
    const devices = [
      ...(this.hears('mouse') ? [''] : []),
      ...(this.hears('touch') ? ['touch:'] : []),
    ];
    const swipe = (action: string, way: string): Move => {
      return { action, forMs: PRESS_MS, name: `A swipe ${way}`, role: 'confirm' };
    };
    const drags = DRAG_STARTS.flatMap(([across, down]) =>
      devices.slice(0, 1).map((device) => {
        const by = (share: number): string =>
          device + this.#path([across, down], [across + share, down - share]);
        return turn('A drag', by(0.2), by(0.3));
      }),
    );
    const swipes = devices.flatMap((device) =>
      Object.entries(SWIPES).flatMap(([way, [from, to]]) => [
        swipe(device + this.#path(from, to), way),
        swipe(device + this.#path(to, from), way === 'up' ? 'down' : 'left'),
      ]),
    );
    const wheel = this.hears('wheel') ? [turn('The wheel', 'wheel:0,300', 'wheel:0,500')] : [];
    return [...swipes.slice(0, 1), ...drags, ...swipes.slice(1), ...wheel];
  }

  /**
   * Buttons that do not say what they do, and then `shapes` that may be buttons. Around a game that
   * `isMoving`, those at the edges are tools and settings.
   */
  guesses(shapes: Point[], isMoving: boolean): Move[] {
    const [from, to] = [this.#at([0.2, 0.15]), this.#at([0.8, 1])];
    const isInner = ({ x, y }: Point): boolean => x > from.x && x < to.x && y > from.y;
    const buttons = this.#targets.filter(
      ({ type, label }) => type === 'button' && !isHarmful(label),
    );
    const places = [...buttons, ...shapes].filter(
      (place) => this.#isHarmless(place) && (!isMoving || isInner(place)),
    );
    return this.#clicks(places.slice(0, MOST_GUESSES), 'guess');
  }

  grid(part: keyof typeof GRID): Move[] {
    const places = GRID[part]
      .map((share) => this.#at(share))
      .filter((place) => this.#isHarmless(place));
    return this.#clicks(places, 'guess');
  }

  #startButtons(): Move[] {
    const rank = ({ type }: Target): number => Number(type !== 'button');
    const starts = this.#targets
      .filter(({ label }) => invitesPlay(label))
      .sort((a, b) => rank(a) - rank(b) || a.label.length - b.label.length);
    return this.#clicks(starts.slice(0, MOST_OF_A_KIND), 'start');
  }

  #keys(codes: string[], role: Move['role']): Move[] {
    return this.hears('keys') ? codes.map((code) => pressOf(code.replace(/^Key/, ''), role)) : [];
  }

  /** A game that also hears keys is played with those. */
  #pad(actions: string[], role: Move['role']): Move[] {
    if (!this.hears('gamepad') || this.hears('keys')) return [];
    return actions.map((action) => pressOf(action, role));
  }

  #clicks(places: (Point | Target)[], role: Move['role'], name?: string): Move[] {
    if (!this.hears('mouse') && !this.hears('touch')) return [];
    return places.map((place) => this.#click(place, role, name));
  }

  #click(place: Point | Target, role: Move['role'], name?: string): Move {
    const at = `${place.x},${place.y}`;
    const isTouch = this.hears('touch') && !this.hears('mouse');
    const where = 'label' in place && place.label ? `on "${place.label.slice(0, 40)}"` : `at ${at}`;
    return {
      action: isTouch ? `touch:${at}` : at,
      forMs: PRESS_MS,
      name: (name ?? `A click ${where}`).replace('click', isTouch ? 'touch' : 'click'),
      role,
    };
  }

  #path(...ends: [Share, Share]): string {
    return ends
      .map((share) => this.#at(share))
      .map(({ x, y }) => `${x},${y}`)
      .join('..');
  }

  #at(share: Share): Point {
    const hearing = this.#uis.findLast(({ devices }) => devices.length > 0);
    return hearing ? onStage(hearing, share) : { x: 0, y: 0 };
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

function turn(name: string, action: string, larger: string): Move {
  return { action, larger, forMs: DRAG_MS, name, role: 'drag' };
}

function onStage({ stage }: Ui, [across, down]: Share): Point {
  return {
    x: Math.round(stage.x + stage.width * across),
    y: Math.round(stage.y + stage.height * down),
  };
}
