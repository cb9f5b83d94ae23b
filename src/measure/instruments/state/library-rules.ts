// The calls into libraries that advance a game by an amount, which is wrong to do once a frame.
// A build may rename any class, so each library is known by the properties of its objects.

export const LIBRARY_RULE_IDS = [
  'rapier-step',
  'cannon-step',
  'planck-step',
  'matter-step',
  'force',
  'lasting-force',
  'impulse',
  'orbit-controls',
  'phaser-camera',
] as const;
export type LibraryRuleId = (typeof LIBRARY_RULE_IDS)[number];

/** One call, as it is about to be made. */
export interface MethodCall {
  owner: object;
  args: unknown[];
  /** The length of the last step that any physics engine was seen to take. */
  lastStep: number;
}

export interface LibraryRule {
  id: LibraryRuleId;
  methods: string[];
  /** How much the call does, in any one unit. Nothing if it is not this library's. */
  amountOf(call: MethodCall): number | undefined;
  /** For a call that sets up what the library then does in every frame: makes that faster. */
  hastenSetting?(owner: object): void;
}

const FRAME_SECONDS = 1 / 60;
/** A force this many times the one that is added is more than the forces of one frame. */
const BUILT_UP = 20;

export const LIBRARY_RULES: LibraryRule[] = [
  {
    id: 'rapier-step',
    methods: ['step'],
    amountOf: ({ owner }) => ('narrowPhase' in owner ? numberAt(owner, 'timestep') : undefined),
  },
  {
    id: 'cannon-step',
    methods: ['step'],
    // Given the time since the last call too, it takes as many steps as that pays for.
    amountOf: ({ owner, args }) =>
      'broadphase' in owner ? (numberAt(args, 1) ?? numberAt(args, 0)) : undefined,
  },
  {
    id: 'planck-step',
    methods: ['step', 'Step'],
    amountOf: ({ owner, args }) =>
      'getBodyList' in owner || 'GetBodyList' in owner ? numberAt(args, 0) : undefined,
  },
  {
    id: 'matter-step',
    methods: ['update'],
    amountOf({ args }): number | undefined {
      const scale = numberAt(args, 0, 'timing', 'timeScale');
      return scale && scale * (numberAt(args, 1) ?? 1000 * FRAME_SECONDS);
    },
  },
  {
    id: 'force',
    methods: ['applyForce', 'applyLocalForce', 'applyForceToCenter', 'applyTorque', 'ApplyForce'],
    // A force lasts for one step, and those that are applied before it add up.
    amountOf({ owner, args, lastStep }): number | undefined {
      const matterStep = numberAt(args, 0, 'deltaTime');
      if (matterStep) return lengthOf(args[2]) * matterStep;
      const step =
        numberAt(owner, 'world', 'dt') ??
        numberAt(owner, 'body', 'deltaTime') ??
        ('m_world' in owner ? lastStep : undefined);
      return step && lengthOf(args[0]) * Math.max(0, step);
    },
  },
  {
    id: 'lasting-force',
    methods: ['addForce'],
    // Rapier keeps a force until it is reset, so one that was reset does not build up.
    amountOf({ owner, args }): number | undefined {
      const read: unknown = Reflect.get(owner, 'userForce');
      if (typeof read !== 'function') return undefined;
      const added = lengthOf(args[0]);
      return lengthOf(read.call(owner)) > BUILT_UP * added ? added : 0;
    },
  },
  {
    id: 'impulse',
    methods: ['applyImpulse', 'applyLocalImpulse', 'applyLinearImpulse', 'applyTorqueImpulse'],
    amountOf: ({ owner, args }) =>
      ['linvel', 'invMass', 'm_world'].some((key) => key in owner) ? lengthOf(args[0]) : undefined,
  },
  {
    id: 'orbit-controls',
    methods: ['update'],
    amountOf({ owner, args }): number | undefined {
      if (!('autoRotate' in owner && 'dampingFactor' in owner)) return undefined;
      const speed = owner.autoRotate ? (numberAt(owner, 'autoRotateSpeed') ?? 0) : 0;
      // Before r157, `update` took no time.
      const takesTime = String(Reflect.get(owner, 'update')).match(/^[^(]*\(\s*[^\s)]/);
      return Math.abs(speed) * ((takesTime && numberAt(args, 0)) ?? FRAME_SECONDS);
    },
  },
  {
    id: 'phaser-camera',
    methods: ['startFollow', 'setLerp'],
    // Phaser 4 scales the easing by the frame's time, which it keeps in `_followDelta`.
    amountOf({ owner }): number | undefined {
      if (!('_follow' in owner && 'lerp' in owner) || '_followDelta' in owner) return undefined;
      const shares = ['x', 'y'].map((axis) => numberAt(owner, 'lerp', axis) ?? 1);
      const share = Math.max(0, ...shares.filter((one) => one < 1));
      return owner._follow ? -Math.log(1 - share) : 0;
    },
    hastenSetting(owner): void {
      const lerp = Reflect.get(owner, 'lerp');
      for (const axis of ['x', 'y']) lerp[axis] = 1 - (1 - lerp[axis]) ** 1.5;
    },
  },
];

export const METHOD_NAMES = new Set(LIBRARY_RULES.flatMap(({ methods }) => methods));

export function isPhysicsStep(id: LibraryRuleId | undefined): boolean {
  return id?.endsWith('-step') ?? false;
}

function numberAt(value: unknown, ...keys: (string | number)[]): number | undefined {
  const found = keys.reduce((owner, key) => Object(owner)[key], value);
  return typeof found === 'number' ? found : undefined;
}

/** Of a vector or a number. */
function lengthOf(value: unknown): number {
  if (typeof value === 'number') return Math.abs(value);
  return Math.hypot(...['x', 'y', 'z'].map((axis) => numberAt(value, axis) ?? 0));
}
