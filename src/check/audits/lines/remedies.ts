import type { LibraryRuleId } from '../../../measure/instruments/state/library-rules.ts';
import type { LineCause } from '../../result.ts';

/** What each fault is, and how it is mended by hand. */
export const WORDS: Record<LineCause, { fault: string; advice: string }> = {
  'per-frame': {
    fault: 'A step is taken once a frame',
    advice: "Multiply the step by the frame's time, or run this at a fixed tick rate.",
  },
  'per-frame-friction': {
    fault: 'Friction is applied once a frame',
    advice:
      "Raise the factor to the power of the frame's length in 60ths of a second, or run this at a fixed tick rate.",
  },
  'per-frame-easing': {
    fault: 'Easing is applied once a frame',
    advice: 'Turn the share k into 1 - (1 - k) ** n, for a frame of n 60ths of a second.',
  },
  'frame-counter': {
    fault: 'Frames are counted, not time',
    advice: 'Count time in place of frames, and test the count with >= or <=.',
  },
  'frame-time-in-fixed-step': {
    fault: "A fixed step uses the frame's time",
    advice: "Use the length of the fixed step here, and not the frame's.",
  },
  rounding: {
    fault: 'The step is rounded',
    advice: 'Keep the fraction, and round only to draw.',
  },
  'frame-cap': {
    fault: 'A step is taken in each frame that the limiter lets through',
    advice: 'Carry the leftover time forward, and take as many steps as it pays for.',
  },
  'per-frame-chance': {
    fault: 'A chance is taken once a frame',
    advice:
      "Multiply the chance by the frame's length in 60ths of a second, or take it at a fixed tick rate.",
  },
  'per-frame-call': {
    fault: 'A library is told to take a step once a frame',
    advice: "Give the call the frame's time, or make it at a fixed tick rate.",
  },
  'per-frame-fade': {
    fault: 'A trail is faded once a frame',
    advice: "Turn the fill's opacity k into 1 - (1 - k) ** n, for a frame of n 60ths of a second.",
  },
  'timed-mouse': {
    fault: "The mouse's movement is multiplied by the frame's time",
    advice: "Leave the frame's time out: the movement is a distance already, and not a speed.",
  },
};

/** Each library's own way to follow time. */
export const LIBRARY_ADVICE: Record<LibraryRuleId, string> = {
  'rapier-step':
    "Rapier's step() advances by world.timestep. Add up the frames' time, and call it once for each whole timestep in the total.",
  'cannon-step':
    "Call world.fixedStep(), or world.step(1 / 60, dt, 10) with the frame's time in seconds.",
  'planck-step':
    "Add up the frames' time, and call world.step(1 / 60) once for each whole 60th of a second in the total.",
  'matter-step':
    'Let Runner.run(Runner.create(), engine) step the engine, or call Runner.tick(runner, engine, time) in your loop.',
  force:
    "Forces add up until the next physics step. Apply this one once a step: in cannon-es's 'preStep' event, matter-js's 'beforeUpdate' event, or beside world.step() in your fixed step.",
  'lasting-force':
    'Rapier keeps a force until it is reset. Call resetForces(true) on the body before you add it again.',
  impulse: "Multiply the impulse by the frame's time, or apply it once in each physics step.",
  'orbit-controls':
    "Give controls.update(dt) the frame's time in seconds, for autoRotate. Damping ignores that, so set controls.dampingFactor = 1 - (1 - k) ** (dt * 60) in each frame.",
  'phaser-camera':
    "Phaser 3 eases the camera once a frame. In the scene's update(time, delta), call camera.setLerp(1 - (1 - k) ** (delta * 0.06)), or move to Phaser 4.3, which does that itself.",
};

/** Whether advice is for a fault that no patch rewrites, so that only the advice tells how. */
export function isByHandOnly(advice: string): boolean {
  const causes = ['per-frame-chance', 'per-frame-fade', 'timed-mouse'] as const;
  const all = [...Object.values(LIBRARY_ADVICE), ...causes.map((cause) => WORDS[cause].advice)];
  return all.includes(advice);
}
