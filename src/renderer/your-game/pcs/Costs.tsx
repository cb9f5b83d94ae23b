import type { VNode } from 'preact';
import type { CostlyFunction, Here } from '../../../profile/pcs/result.ts';
import { functionRows } from '../../../profile/pcs/wording.ts';
import { Kind, Stat } from '../../ui/figures.tsx';

export function Costs({ here, functions }: { here: Here; functions: CostlyFunction[] }): VNode {
  const stat = (label: string, value: string | undefined, unit: string, hint: string): VNode => (
    <Stat
      label={label}
      value={value}
      unit={unit}
      hint={value ? hint : 'The game drew no frames.'}
    />
  );
  const slowest = here.scoreRange ? `: ${here.scoreRange[0]} at its slowest` : '';
  return (
    <section class="panel game-figures pcs-costs" aria-label="Where the time goes">
      <div class="row">
        <h3>Where the time goes</h3>
        <Kind of="measured here" />
      </div>
      <dl class="stats">
        {stat('Frame rate', here.fps?.toFixed(0), 'FPS', 'In real time, on this computer.')}
        {stat('Scripts', here.scriptMs?.toFixed(2), 'ms', "The game's code, in each frame.")}
        {stat('Browser', here.browserMs?.toFixed(2), 'ms', 'Layout and painting, in each frame.')}
        {stat(
          'Processor',
          here.score.toFixed(0),
          'points',
          `The score of this computer${slowest}.`,
        )}
      </dl>
      {functions.length === 0 && (
        <p class="hint">None of the game’s functions took long enough to be seen.</p>
      )}
      <ol aria-label="The costliest functions">
        {functionRows(functions).map(({ name, place, isEngine, cost, percent }, index) => (
          <li key={index}>
            <p>
              {place ? <code>{name}</code> : name}{' '}
              <span class="hint">
                {place}
                {isEngine && ', engine'}
              </span>
            </p>
            <span>{cost}</span>
            <span class="pcs-bar" style={{ '--share': percent / 100 }} />
            <span class="hint">{percent}%</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
