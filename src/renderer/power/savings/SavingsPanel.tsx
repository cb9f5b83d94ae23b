import { Download, Gauge } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatList } from '../../../common/list.ts';
import { describeNoWatts } from '../../../profile/savings/wording.ts';
import { isDesktop } from '../../platform/desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { Kind } from '../../ui/figures.tsx';
import { exportReport } from '../export.ts';
import type { PowerScene } from '../scene.ts';
import { measuring, powerSettings } from '../settings.ts';
import { headline } from './headline.ts';
import { SavingsChart } from './SavingsChart.tsx';
import { measureSavings, savings } from './state.ts';

export function SavingsActions({ scene }: { scene: PowerScene | undefined }): VNode {
  const report = savings.value;
  return (
    <>
      {report && (
        <Button
          icon={Download}
          hint="Save every run as JSON"
          onClick={() => exportReport('savings', report)}
        >
          Export
        </Button>
      )}
      <Button
        icon={Gauge}
        look="primary"
        hint="Run the scene at each cap, and compare what it costs"
        disabled={!scene || !isDesktop}
        onClick={() => scene && measureSavings(scene)}
      >
        Measure savings
      </Button>
    </>
  );
}

export function SavingsPanel(): VNode {
  const report = savings.value;
  if (!report) return <Invitation />;
  const { rows, noWatts, setup, slowdown, plan } = report;
  return (
    <>
      <p class="row">
        <strong class="power-headline">{headline(rows)}</strong> <Kind of="measured here" />
      </p>
      {slowdown && <p class="hint warn">{slowdown} Part of that saving is a slower game.</p>}
      <SavingsChart rows={rows} />
      <p class="hint">
        {setup}. Bars are the median of {plan.rounds} rounds, whiskers their range.
        {noWatts && ` ${describeNoWatts(noWatts)}`}
      </p>
    </>
  );
}

function Invitation(): VNode {
  const caps = formatList(powerSettings.value.sweepCaps.map(String));
  return (
    <div class="empty">
      <h2>What does a cap save?</h2>
      <p class="muted">
        Measure savings runs this scene uncapped, at {caps} FPS, and idle. It compares CPU, and
        watts too if the computer is on battery.
      </p>
      {!isDesktop && (
        <p>Unavailable in a browser, which cannot read CPU time. Use the desktop app.</p>
      )}
      {measuring.value && <p>Leave the window as it is until the measurement ends.</p>}
    </div>
  );
}
