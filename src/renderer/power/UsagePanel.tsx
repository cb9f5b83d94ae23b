import type { VNode } from 'preact';
import type { Rates } from '../../loop/index.ts';
import { whySlow } from '../live/slowdown.ts';
import { live } from '../live/state.ts';
import { isDesktop } from '../platform/desktop.ts';
import { Kind, Stat } from '../ui/figures.tsx';
import { powerDecision } from './policy.ts';
import type { PowerScene } from './scene.ts';
import { measuring } from './settings.ts';
import { UsageChart } from './UsageChart.tsx';
import { useUsage } from './use-usage.ts';

const WAITING = '…';

/** What the scene costs right now. */
export function UsagePanel({ scene }: { scene: PowerScene | undefined }): VNode {
  const history = useUsage(scene);
  const now = history.at(-1);
  const noWatts = now && 'unavailable' in now.draw ? now.draw.unavailable : undefined;
  const watts = now && 'watts' in now.draw ? now.draw.watts.toFixed(1) : WAITING;
  return (
    <section class="panel power-usage" aria-label="Now">
      <div>
        <dl class="stats">
          <Stat
            label="Frame rate"
            value={now?.fps.toFixed(1) ?? WAITING}
            unit="FPS"
            hint="Frames drawn in the last second."
          />
          <Stat
            label="Game speed"
            value={now?.gameSpeed.toFixed(2) ?? WAITING}
            unit="×"
            hint="Game seconds in each real second."
          />
          <Stat
            label="CPU, of one core"
            value={isDesktop ? (now?.cpuPercent?.toFixed(0) ?? WAITING) : undefined}
            unit="%"
            hint={isDesktop ? "All of LoopLab's processes." : 'A browser cannot read CPU time.'}
          />
          <Stat
            label="Power draw"
            value={noWatts ? undefined : watts}
            unit="W"
            hint={noWatts ?? 'The whole computer, by its battery gauge.'}
          />
        </dl>
        <p class="hint">
          <Kind of="measured here" /> {remark(now, noWatts)}
        </p>
      </div>
      {isDesktop && <UsageChart history={history} />}
    </section>
  );
}

/** The one thing that most needs saying about the figures. */
function remark(rates: Rates | undefined, noWatts: string | undefined): string | undefined {
  if (measuring.value)
    return 'These figures are paused, so that they add nothing to the measurement.';
  const capFps = Math.min(live.value.maxFps ?? Infinity, powerDecision.value.maxFps);
  const lacking = isDesktop ? noWatts : 'A browser cannot read CPU time or watts.';
  return whySlow(live.value, capFps, rates) ?? lacking;
}
