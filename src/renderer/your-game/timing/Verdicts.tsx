import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { repairedTitle } from '../../../check/line-wording.ts';
import type { ProjectResult } from '../../../check/project/verdict.ts';
import { VERDICT_TITLES } from '../../../check/wording.ts';
import type { Repaired } from '../../../measure/patch-trial.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Note } from '../../ui/Note.tsx';
import { Headline, Remarks } from '../Headline.tsx';
import type { Outcome } from '../outcome.ts';
import { play } from '../play.ts';
import { chooseScenario } from '../setup/scenarios.ts';
import { choices } from '../setup/state.ts';
import { timing } from '../studies.ts';

const TONES = { independent: 'good', dependent: 'error', inconclusive: 'warn' } as const;
const COLOURS = { independent: 'good', dependent: 'bad', inconclusive: 'warn' } as const;

interface VerdictProps {
  result: ProjectResult;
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
  result,
  shown,
}: {
  result: ProjectResult;
  shown: string;
}): VNode {
  const options = result.scenarios.map(({ name, verdict, summary }) => ({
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

export function RepairedVerdict({ repaired }: { repaired: Repaired }): VNode {
  const { playHz } = choices.value;
  // Repairs are places in the very build that was checked, and only this launch has them.
  const canRepair =
    !timing.staleness.value && (timing.outcome.value?.atMs ?? 0) > performance.timeOrigin;
  return (
    <section class="game-headline" aria-label="Once repaired">
      <Note tone={repaired.verdict === 'independent' ? 'good' : 'warn'}>
        <div class="row">
          <h3 class="spacer">{repairedTitle(repaired)}</h3>
          <Button hint={`Play the game as it is, at ${playHz} Hz`} onClick={() => play('plain')}>
            Play original
          </Button>
          <Button
            icon={Play}
            hint={`Play the game with the confirmed lines repaired, at ${playHz} Hz`}
            disabled={!canRepair}
            onClick={() => play('repaired')}
          >
            Play repaired
          </Button>
        </div>
        <p>{repaired.summary}</p>
        <p class="hint">
          {canRepair
            ? `Both play as ${playHz} Hz. Repairs are made in memory, to the build that was checked.`
            : 'Check the game again to play it repaired.'}
        </p>
      </Note>
    </section>
  );
}
