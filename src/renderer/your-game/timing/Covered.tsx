import { Download, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { coverageFigures } from '../../../check/line-wording.ts';
import type { CheckResult, Explored } from '../../../check/result.ts';
import { describeInput } from '../../../game/input.ts';
import { Button } from '../../ui/Button.tsx';
import { Stat } from '../../ui/figures.tsx';
import { saveInput } from '../setup/recording.ts';
import { adoptAsTyped } from '../setup/scenarios.ts';
import { focusTypedActions } from '../sidebar/ScenarioSection.tsx';

/** How much of the game the verdict rests on, and the input that got that far. */
export function Covered({
  result,
}: {
  result: Pick<CheckResult, 'coverage' | 'explored' | 'seconds'>;
}): VNode {
  const { coverage, explored, seconds } = result;
  return (
    <div class="check-facts">
      <section class="panel" aria-label="What was covered">
        <div class="row">
          <h3 class="spacer">What was covered</h3>
          <span class="hint">{seconds} s of game time</span>
        </div>
        <dl class="stats">
          {coverageFigures(coverage).map((figure) => (
            <Stat key={figure.label} {...figure} />
          ))}
        </dl>
        {coverage.limits.length > 0 ? (
          <Bullets items={coverage.limits} />
        ) : (
          <p class="hint">No limit was reached.</p>
        )}
      </section>
      {explored && <FoundInput explored={explored} />}
    </div>
  );
}

function FoundInput({ explored }: { explored: Explored }): VNode {
  const { input, steps } = explored;
  const actions = describeInput(input).join(' ');
  const edit = (): void => {
    adoptAsTyped(input);
    focusTypedActions();
  };
  return (
    <section class="panel" aria-label="Input that the check found">
      <div class="row">
        <h3 class="spacer">Input that the check found</h3>
        {actions && (
          <>
            <Button icon={Pencil} hint="Change this input for the next check" onClick={edit}>
              Edit
            </Button>
            <Button
              icon={Download}
              hint="Save this input, for looplab check --input"
              onClick={() => saveInput(input)}
            >
              Save
            </Button>
          </>
        )}
      </div>
      {steps.length > 0 && <Bullets items={steps} />}
      {actions ? <pre>{actions}</pre> : <p class="hint">The game was checked with no input.</p>}
    </section>
  );
}

function Bullets({ items }: { items: string[] }): VNode {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
