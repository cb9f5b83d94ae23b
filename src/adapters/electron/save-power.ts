import { EventEmitter } from 'node:events';
import type { BrowserWindow } from 'electron';
import {
  type PowerDecision,
  PowerGovernor,
  type PowerMode,
  type PowerPolicy,
} from '../../loop/index.ts';
import { DEFAULT_POWER_MODE, toPolicy } from '../../loop/power/modes.ts';
import type { MachineState } from './machine-state.ts';
import { type MachineWatch, watchMachine } from './watch-machine.ts';
import { WindowCap } from './window-cap.ts';

const savers = new WeakMap<BrowserWindow, PowerSaver>();

/**
 * Caps a window's frame rate by a power policy, with no change to its page. Call it in the main
 * process, before the page loads. A second call for the same window takes over from the first.
 */
export function savePower(
  window: BrowserWindow,
  modeOrPolicy: PowerMode | Partial<PowerPolicy> = DEFAULT_POWER_MODE,
): PowerSaver {
  if (window?.isDestroyed?.()) throw new Error('looplab: savePower was given a closed window');
  if (!window?.webContents) throw new TypeError('looplab: savePower needs a BrowserWindow');
  if (!window.webContents.session.registerPreloadScript) {
    throw new Error(
      `looplab: savePower needs Electron 35 or later, not ${process.versions.electron}`,
    );
  }
  const policy = toPolicy(modeOrPolicy);
  savers.get(window)?.stop();
  const saver = new PowerSaver(window, policy);
  savers.set(window, saver);
  return saver;
}

/** Emits `decision` once the plug has been read, and again whenever the cap or its cause changes. */
export class PowerSaver extends EventEmitter<{ decision: [decision: PowerDecision] }> {
  readonly #window: BrowserWindow;
  readonly #cap: WindowCap;
  readonly #machine: MachineWatch;
  readonly #governor = new PowerGovernor((decision) => {
    this.#decision = decision;
    this.#cap.set(decision);
    this.emit('decision', decision);
  });
  #policy: PowerPolicy;
  #state: MachineState | undefined;
  #decision: PowerDecision | undefined;

  constructor(window: BrowserWindow, policy: PowerPolicy) {
    super();
    this.#window = window;
    this.#policy = policy;
    this.#cap = new WindowCap(window.webContents);
    this.#machine = watchMachine(window, (state) => {
      this.#state = state;
      this.#governor.decide(state, this.#policy);
    });
    window.once('closed', this.stop);
  }

  /** The one in force: none until the plug has been read, or after `stop`. */
  get decision(): PowerDecision | undefined {
    return this.#decision;
  }

  /** Changes the mode or policy at once. Throws on a bad one. */
  use(modeOrPolicy: PowerMode | Partial<PowerPolicy>): void {
    this.#policy = toPolicy(modeOrPolicy);
    if (this.#state) this.#governor.decide(this.#state, this.#policy);
  }

  /** Lifts the cap, and leaves nothing running. It happens by itself when the window closes. */
  readonly stop = (): void => {
    this.#window.off('closed', this.stop);
    this.#machine.stop();
    this.#governor.stop();
    this.#cap.stop();
    this.#state = undefined;
    this.#decision = undefined;
  };
}
