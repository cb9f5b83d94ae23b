import type { VNode } from 'preact';
import type { Line } from '../../../check/result.ts';
import { ROUNDS_RANGE } from '../../../profile/savings/options.ts';
import type { SavingsAdvice, SavingsResult } from '../../../profile/savings/result.ts';
import { describeNoWatts } from '../../../profile/savings/wording.ts';
import { CapsField } from '../../power/savings/CapsField.tsx';
import { SavingsChart } from '../../power/savings/SavingsChart.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Kind } from '../../ui/figures.tsx';
import { Answer } from '../Answer.tsx';
import { Headline, Remarks } from '../Headline.tsx';
import type { Outcome } from '../outcome.ts';
import { choices, choose, editProject, game } from '../setup/state.ts';
import { battery, caps } from '../studies.ts';
import { CodeBlock } from '../timing/Code.tsx';
import { Lines } from '../timing/Lines.tsx';

const TONES = {
  cap: 'good',
  'slow-motion': 'error',
  'no-saving': 'info',
  inconclusive: 'warn',
} as const satisfies Record<SavingsAdvice['kind'], string>;

export function BatteryView(): VNode {
  return (
    <>
      {game.value && <Options />}
      <Answer study={battery}>{Savings}</Answer>
    </>
  );
}

function Options(): VNode {
  return (
    <div class="panel game-options">
      <CapsField
        label="Caps, in FPS"
        hint="Each is tried against no cap."
        value={caps.value}
        onChange={(chosen) => editProject({ caps: chosen })}
      />
      <NumberField
        label="Rounds"
        hint="More rounds tell a smaller saving from chance."
        unit=""
        whole
        min={ROUNDS_RANGE[0]}
        max={ROUNDS_RANGE[1]}
        value={choices.value.rounds}
        onChange={(rounds) => choose({ rounds })}
      />
    </div>
  );
}

function Savings(outcome: Outcome<SavingsResult<Line>>): VNode {
  const { advice, rows, lines, method, noWatts, notes } = outcome.result;
  const { kind, title, reasons, use } = advice;
  return (
    <>
      <Headline label="Advice" tone={TONES[kind]} title={title} outcome={outcome}>
        {reasons.map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
        {use && <CodeBlock label="Add" code={use.code} what="the code for the cap" />}
      </Headline>
      {rows.length > 0 && (
        <section class="panel game-figures" aria-label="What each cap costs">
          <div class="row">
            <h3>What each cap costs</h3>
            <Kind of="measured here" />
          </div>
          <SavingsChart rows={rows} advised={use?.maxFps} />
          <Remarks texts={[method, ...(noWatts ? [describeNoWatts(noWatts)] : []), ...notes]} />
        </section>
      )}
      {lines.length > 0 && <Lines lines={lines} />}
    </>
  );
}
