import type { VNode } from 'preact';
import type { ProjectResult } from '../../../check/project/verdict.ts';
import { VERDICT_TITLES } from '../../../check/wording.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Headline, Remarks } from '../Headline.tsx';
import type { Outcome } from '../outcome.ts';
import { chooseScenario } from '../setup/scenarios.ts';

const TONES = { independent: 'good', dependent: 'error', inconclusive: 'warn' } as const;
const COLOURS = { independent: 'good', dependent: 'bad', inconclusive: 'warn' } as const;

interface VerdictProps {
  result: Pick<ProjectResult, 'verdict' | 'summary' | 'notes'>;
  outcome: Outcome<unknown>;
}

export function Verdict({ result: { verdict, summary, notes }, outcome }: VerdictProps): VNode {
  return (
    <Headline
      label="Verdict"
      tone={TONES[verdict]}
      title={VERDICT_TITLES[verdict]}
      outcome={outcome}
    >
      <p>{summary}</p>
      <Remarks texts={notes} />
    </Headline>
  );
}

/** Each scenario's own verdict. The figures that follow are those of the one that is `shown`. */
export function ScenarioVerdicts({
  scenarios,
  shown,
}: {
  scenarios: ProjectResult['scenarios'];
  shown: string;
}): VNode {
  const options = scenarios.map(({ name, verdict, summary }) => ({
    value: name,
    hint: summary,
    label: (
      <>
        {name} <span class={COLOURS[verdict]}>{verdict}</span>
      </>
    ),
  }));
  return (
    <div class="check-scenarios">
      <Choices label="Figures of" options={options} value={shown} onChange={chooseScenario} />
    </div>
  );
}
