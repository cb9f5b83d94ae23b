import type { ModelName } from '../../loop/index.ts';
import { type LiveSettings, sleeps } from './settings.ts';

export interface Guide {
  about: string;
  toTry: string;
  pseudocode: string[];
  /** The options that it heeds. The others are hidden. */
  options: (keyof LiveSettings)[];
  /** The pacer that it gets when it is chosen, unless the user has picked one. */
  pacer: LiveSettings['pacer'];
  /** Whether its game speed survives a frame cap. */
  keepsSpeed: boolean;
}

export const GUIDES: Record<ModelName, Guide> = {
  naive: {
    about:
      'Every frame moves the game by the same amount, however long it took. The game runs as fast as the machine lets it.',
    toTry: 'Cap it at 30 FPS, then choose the uncapped pacer, and watch the game speed.',
    pseudocode: ['loop:', '  update(STEP)', '  render()'],
    options: ['tickRate'],
    pacer: 'display',
    keepsSpeed: false,
  },
  fixed: {
    about:
      'One constant step, one picture, then a sleep for the rest of the period. Steady and repeatable, as long as the work fits.',
    toTry:
      'At 60 ticks a second, add 25 ms to each update for slow motion. Then play the jumper at 10 ticks a second.',
    pseudocode: ['loop:', '  update(STEP)', '  render()', '  sleep(rest of STEP)'],
    options: ['tickRate'],
    pacer: 'eco',
    keepsSpeed: false,
  },
  variable: {
    about:
      'Each update is as long as the last frame. The speed is right everywhere, but the results depend on the frame rate.',
    toTry: 'Cap it at 15 FPS on the range: shots leave their rings and pass through walls.',
    pseudocode: ['loop:', '  dt = min(elapsed, CLAMP)', '  update(dt)', '  render()'],
    options: ['smoothing', 'maxDeltaMs'],
    pacer: 'display',
    keepsSpeed: true,
  },
  'semi-fixed': {
    about:
      'Real time is saved up and spent in constant steps, and each picture is blended between two. It keeps time and repeats exactly.',
    toTry:
      'At 60 ticks a second, add 40 ms to each update and clear the work bound for a spiral of death. Then clear the load, set 10 ticks a second and turn blending off.',
    pseudocode: [
      'loop:',
      '  owed += min(elapsed, CLAMP)',
      '  while owed >= STEP:',
      '    update(STEP); owed -= STEP',
      '  render(owed / STEP)',
    ],
    options: [
      'tickRate',
      'blend',
      'remainder',
      'smoothing',
      'maxDeltaMs',
      'maxWorkMs',
      'maxTicksPerFrame',
    ],
    pacer: 'display',
    keepsSpeed: true,
  },
  event: {
    about:
      'Nothing runs until input or a timer asks for a frame, so an idle game costs no power. It suits puzzles, menus and editors.',
    toTry: 'Move the pointer over the scene, then keep still and watch the frames fall to zero.',
    pseudocode: ['loop:', '  wait for an event', '  update(short dt)', '  render()'],
    options: ['tickRate', 'wakeEveryS', 'smoothing', 'maxDeltaMs'],
    pacer: 'display',
    keepsSpeed: true,
  },
  async: {
    about:
      'The simulation ticks on a worker and posts snapshots, and the page draws between them. Slow updates cannot hold drawing up.',
    toTry:
      'At 60 ticks a second, add 100 ms to each update: the game slows down, and the picture stays smooth.',
    pseudocode: [
      'worker, every STEP:',
      '  update(STEP); post(state)',
      'page, every frame:',
      '  render(between two states)',
    ],
    options: ['tickRate', 'blend', 'maxDeltaMs', 'maxWorkMs', 'maxTicksPerFrame'],
    pacer: 'display',
    keepsSpeed: true,
  },
};

/** Whether an option makes a difference as things are set. With no cap, a sleep lasts one tick. */
export function heeds(live: LiveSettings, name: keyof LiveSettings): boolean {
  const setsFrameRate = name === 'tickRate' && sleeps(live.pacer) && live.maxFps === null;
  return setsFrameRate || GUIDES[live.model].options.includes(name);
}
