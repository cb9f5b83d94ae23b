import type { VNode } from 'preact';
import { MAX_FPS_RANGE } from '../../../profile/pcs/options.ts';
import type { ProfileResult } from '../../../profile/pcs/result.ts';
import { OptionalNumberField } from '../../ui/fields.tsx';
import { Answer } from '../Answer.tsx';
import { Headline, Remarks } from '../Headline.tsx';
import type { Outcome } from '../outcome.ts';
import { ProblemLists, RootOffer } from '../Problems.tsx';
import { playAsPc } from '../play.ts';
import { PcsReplay } from '../replay/views.tsx';
import { choices, choose, game, project } from '../setup/state.ts';
import { pcs } from '../studies.ts';
import { withBudgets } from './budgets.ts';
import { Costs } from './Costs.tsx';
import { headlineOf, tallyOf } from './headline.ts';
import { PcPicker } from './PcPicker.tsx';
import { PcTable } from './PcTable.tsx';
import './pcs.css';

export function PcsView(): VNode {
  return (
    <>
      {game.value && <Options />}
      <Answer study={pcs}>{Profile}</Answer>
    </>
  );
}

function Options(): VNode {
  return (
    <div class="panel game-options">
      <PcPicker />
      <OptionalNumberField
        label="Frame cap"
        hint="Runs the game under capFrames."
        unit="FPS"
        empty="None"
        min={MAX_FPS_RANGE[0]}
        max={MAX_FPS_RANGE[1]}
        value={choices.value.maxFps ?? null}
        onChange={(maxFps) => choose({ maxFps: maxFps ?? undefined })}
      />
    </div>
  );
}

function Profile(outcome: Outcome<ProfileResult>): VNode {
  // Like an accepted line, a budget needs no new run.
  const result = withBudgets(outcome.result, project.value.budgets);
  const playAs = (id: string): Promise<void> =>
    playAsPc(id, { here: result.here, maxFps: result.maxFps ?? undefined });
  return (
    <>
      <Headline label="Summary" {...headlineOf(result)} outcome={outcome}>
        <p>{tallyOf(result)}</p>
        {result.warnings.map((warning) => (
          <p key={warning}>
            <strong>Warning:</strong> {warning}
          </p>
        ))}
        <Remarks texts={result.notes} />
      </Headline>
      {result.neededRoot && <RootOffer root={result.neededRoot} />}
      <PcsReplay />
      {result.pcs.length > 0 && <PcTable pcs={result.pcs} onPlay={playAs} />}
      {result.here && <Costs here={result.here} functions={result.functions} />}
      <ProblemLists problems={result} />
    </>
  );
}
