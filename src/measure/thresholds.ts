// The thresholds that decide a verdict on what a game draws. Try a change on saved evidence with
// `looplab judge`.

/** How far apart two runs may be and still be one game. */
export interface Tolerance {
  /** How early or late a thing may be, and the share of the time so far that is added to that. */
  windowMs: number;
  windowShare: number;
  /** A gap is large from so many grains, if it is also this share of the thing's range that way. */
  grains: number;
  rangeShare: number;
}

/**
 * Beyond this, a player would call it another game: 30 px, and a fifth of the way that the thing
 * goes. The window forgives two slow frames, and timers that each end up to a frame late.
 */
export const ANOTHER_WAY: Tolerance = {
  windowMs: 70,
  windowShare: 0.05,
  grains: 12,
  rangeShare: 0.2,
};

/** Within this, a difference is no more than the length of a step explains. */
export const STEP_ERROR: Tolerance = {
  windowMs: 70,
  windowShare: 0.02,
  grains: 6,
  rangeShare: 0.1,
};

/** Two versions of a game at one rate have no step error between them: 10 px, and a twentieth. */
export const SAME_RATE: Tolerance = {
  windowMs: 50,
  windowShare: 0.02,
  grains: 4,
  rangeShare: 0.05,
};

/** Which differences of speed are a fault. */
export const PATTERN = {
  /** A difference in speed that nobody would notice. */
  tolerance: Math.log(1.05),
  /** The step-size error allowed to a thing that speeds up or slows down. */
  unsteadyTolerance: Math.log(1.25),
  /** A measurement that is vaguer than this vouches for nothing. */
  mostSlack: Math.log(1.4),
  /** A path this blurred is mostly a shake that is drawn afresh on each frame. */
  shakeBlur: 0.1,
};

/** What chance could explain, among many things. */
export const WEIGHT = {
  /** Chance has had no time to act on a thing that moves this early. */
  earlyMs: 300,
  /** An offset this large is more than a collision that went a little differently. */
  grossOffset: Math.log(1.25),
  /** A cap or a clamp slows at least this share of a crowd. */
  leastShare: 0.1,
  /** What lives no longer may be a trail's dot, which reaches as far as it lives. */
  longLifeMs: 2000,
  /** A shorter movement does not speak for a game being right. */
  leastEvidenceMs: 500,
  /** One or two changes may follow from the input alone. */
  fewestChanges: 3,
  /** So many members of a crowd tell what share of it does this or that. */
  pollSize: 200,
};

/** Which movements are worth comparing. */
export const SUBJECT = {
  /** Shorter movements are mostly the error of where frames happen to fall. */
  shortestMs: 200,
  /** A probe has no neighbours to be mistaken for, so three frames of it will do. */
  shortestProbeMs: 30,
  /** What changes on every frame at 60 Hz does so at every rate, however right it is. */
  slowerThanFramesMs: 25,
  /** A smaller movement may come to nothing at another rate just by being slower there. */
  standstillEntries: 8,
  /** Two runs at one rate should be identical, but for a load that lands a frame later. */
  repeatTolerance: 0.03,
  /** How long a thing must be there without moving before that counts as a speed of zero. */
  standstillMs: 1000,
};

/** When two runs of a picture that blinks can be compared. */
export const SAME_PICTURES = {
  /** A few slow frames. */
  windowMs: 120,
  /** Input that falls into another tick changes some of them. */
  leastShare: 0.9,
};

/** What is an event of the game, and what only a particle. */
export const SPAWNING = {
  /** Anything more frequent is a trail or a flame, not an event of the game. */
  shortestGapMs: 60,
  /** Two make the first gap. */
  fewestSpawns: 2,
  /** So many at that pace are a stream, whose members are gone within the next. */
  fewestInSpray: 10,
  sprayLifeMs: 3000,
  /** What fades or shrinks away this soon is dust. */
  speckLifeMs: 1500,
};

/** How an engine's slow start is told from a fault. */
export const WARM_UP = {
  /** Phaser holds its step to this rate's for its first frames. */
  heldStepHz: 60,
  /** More than the 120 of Phaser. */
  burstFrames: 150,
  /** Fast enough for those to be over in a quarter of a second. */
  burstHz: 600,
  /** An engine that averages its last steps loses this much when the short ones end. */
  lagMs: 200,
  /** How far a measured speed may be from the one that is looked for. */
  tolerance: 0.15,
  /** A warm-up slows much of a game. In a crowd, one or two are that slow by chance. */
  leastShare: 0.05,
};

/** When a thing has parted from its like in another run. */
export const PARTING = {
  /** Shorter than the slowest frame. */
  sampleMs: 25,
  /** A thing has parted once so many samples were far, of twice as many. One frame may be wild. */
  farSamples: 3,
  /** An element at rest is looked at four times a second, so its coming and going are known no better. */
  presenceSlackMs: 250,
  /** Where units are not pixels, the farthest that anything of a kind goes stands for the screen. */
  screenGrains: 400,
  /** Within so many grains, two things are in one place. */
  samePlace: 2,
  /** In a larger crowd, some thing is always near. */
  largestCrowd: 300,
};

/** What the runs near 60 Hz explain as chaos. */
export const FLOOR = {
  /** Chaos takes a little longer to show between runs that are more alike. */
  graceMs: 1000,
  /** A gap is well above the floor if it is this many times as large. */
  wellAbove: 3,
  /** A crowd is chaotic if its lasting members part by chance at so many moments, this soon. */
  chaoticMoments: 3,
  crowdGraceMs: 3000,
  momentMs: 200,
  /** A gap's size is wanted only roughly. */
  sampleMs: 50,
};

/** When a rate is to blame for a parting. */
export const BLAME = {
  /** Each costs two runs. */
  mostRatesTried: 2,
  /** Partings this close have one cause. */
  atOnceMs: 100,
  /** A run near the rate must part this close to the same moment. */
  sameEventMs: 500,
  /** How far a meter's figure may be from going up or down with the rate, as a logarithm. */
  meterSlack: 0.15,
};

/** When a timer drops its remainder. */
export const CADENCE = {
  /** So many waits show a cadence. */
  fewestWaits: 4,
  /** The share of the waits that must be the same. The rest are pauses in the firing. */
  regular: 0.7,
  /** Times are kept to a tenth of a millisecond, and a game may keep them to a whole one. */
  slackMs: 1.1,
  /** A tenth fewer shots is another game. Under a twenty-fifth, nobody could tell. */
  large: Math.log(1.1),
  noticeable: Math.log(1.04),
};

/** When presses are lost. */
export const PRESSES = {
  /** Three slow frames: long enough to show a speed, and short enough to show a change of it. */
  spanMs: 100,
  /** At the slowest rate, so many presses of a control must work, and this share of them. */
  fewestAnswered: 3,
  reliable: 0.7,
  /** From twice the rate of its updates on, a game loses half of its presses or more. */
  unreliable: 0.55,
  /** An answer is a change of speed that would carry a thing so many grains within the span. */
  leastAnswer: 3,
};

/** When an edit has changed how often something happens. */
export const COUNT_CHANGE = {
  /** A run that starts or ends a frame sooner may have one more or less of anything that recurs. */
  leastShare: 0.1,
  /** Particles are hard to tell apart, so their number is known less well. */
  leastShareOfSpray: 0.3,
  /** A change stands above chance if it is this many times what chance was seen to do. */
  wellAbove: 2,
  /** What is there for no longer than this, another run may miss. */
  fleetingMs: 100,
};

/** When an edit has changed a turn, a fade or an animation. */
export const MOTION_CHANGE = {
  /** As logarithms: a change that counts, and how much of it chance may make before it does not. */
  leastChange: Math.log(1.15),
  chanceShare: 1 / 3,
  /** A shorter movement is mostly the error of where its frames fall. */
  shortestMs: 500,
};
