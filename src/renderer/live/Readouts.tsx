import type { VNode } from 'preact';
import { Kind, Stat } from '../ui/figures.tsx';
import { liveFigures } from './monitor.ts';

/** Stands for a figure during a run's first second. */
const NOT_YET = '…';

function fixed(value: number | undefined, digits: number): string {
  return value?.toFixed(digits) ?? NOT_YET;
}

function seconds(ms: number | undefined): string {
  return fixed(ms && ms / 1000, 2);
}

export function Readouts(): VNode {
  const { rates, totals, frames } = liveFigures.value ?? {};
  const gained = (totals?.droppedMs ?? 0) < -5;
  const early = (totals?.pendingMs ?? 0) <= -0.5;
  const dropped = seconds(totals && Math.abs(totals.droppedMs));
  return (
    <section class="panel live-readouts" aria-label="Readouts">
      <dl class="stats">
        <Stat
          label="Frames"
          value={fixed(rates?.fps, 1)}
          unit="FPS"
          hint="Frames that the loop drew."
        />
        <Stat
          label="On screen"
          value={fixed(rates?.shownFps, 1)}
          unit="FPS"
          hint="Frames that a refresh of the display picked up."
        />
        <Stat label="Ticks" value={fixed(rates?.tps, 1)} unit="per s" hint="Updates of the game." />
        <Stat
          label="Game speed"
          value={fixed(rates?.gameSpeed, 2)}
          unit="×"
          hint="Game seconds in each real second."
        />
        <Stat
          label={gained ? 'Gained time' : 'Dropped time'}
          value={dropped}
          unit="s"
          hint={
            gained ? 'How far the game has outrun the clock.' : 'Real time that the game never got.'
          }
        />
      </dl>
      <p
        class="row hint live-ledger"
        data-frames={frames}
        data-ticks={totals?.ticks}
        data-real-ms={totals?.realMs}
        data-simulated-ms={totals?.simulatedMs}
      >
        <span class="spacer">
          {seconds(totals?.realMs)} s of scaled real time = {seconds(totals?.simulatedMs)} s
          simulated {early ? '−' : '+'} {fixed(totals && Math.abs(totals.pendingMs), 0)} ms pending{' '}
          {gained ? '−' : '+'} {dropped} s {gained ? 'gained' : 'dropped'}
        </span>
        <Kind of="measured here" />
      </p>
    </section>
  );
}
