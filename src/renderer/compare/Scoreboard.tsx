import { Check, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { ONE_PERCENT_LOW_DEFINITION } from '../../common/statistics.ts';
import { byMachine } from '../../lab/advice.ts';
import { FIGURES, figureText, glossary, STATE_MEANING, stateText } from '../../lab/figures.ts';
import type { Result } from '../../lab/simulate.ts';
import { laneBatch, scoreboardBatch } from './batches.ts';
import { replaceLoop } from './edits.ts';
import { LoopName } from './LoopName.tsx';
import { focus, laneIndex } from './state.ts';

/** Lanes that all run on one PC name it once. */
export function LaneTable(): VNode {
  const { experiment, results: found } = laneBatch.value;
  const results = found.value;
  const onePc = new Set(experiment.lanes.map(({ machine }) => machine)).size === 1 && results[0];
  return (
    <Table results={results}>
      <tbody>
        {onePc && <Heading text={onePc.machineName} />}
        {results.map((result, index) => (
          <Row key={index} result={result}>
            <LoopName result={result} />{' '}
            {!onePc && <span class="muted">on {result.machineName}</span>}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}

/** The machine that advice is being given for comes first. */
export function Scoreboard(): VNode {
  const results = scoreboardBatch.value.results.value;
  const rank = ([{ machine }]: [Result, ...Result[]]): number => Number(machine !== focus.value.id);
  const groups = byMachine(results).sort((a, b) => rank(a) - rank(b));
  return (
    <Table results={results}>
      {groups.map((rows) => (
        <tbody key={rows[0].machine}>
          <Heading text={rows[0].machineName} />
          {rows.map((result) => (
            <Row key={result.loop} result={result}>
              <button
                type="button"
                title={`Watch it in lane ${laneIndex.value + 1}.`}
                onClick={() => replaceLoop({ loop: result.loop, machine: result.machine })}
              >
                <LoopName result={result} />
              </button>{' '}
              <Faults result={result} />
            </Row>
          ))}
        </tbody>
      ))}
    </Table>
  );
}

function Table({
  results,
  children,
}: {
  results: readonly Result[];
  children: ComponentChildren;
}): VNode {
  return (
    <>
      <table class="table compare-table">
        <thead>
          <tr>
            <th scope="col">Loop</th>
            {FIGURES.map(({ label, short = label, unit, meaning }) => (
              <th key={label} scope="col" title={`${label} is ${meaning}.`}>
                {short} <small>{unit}</small>
              </th>
            ))}
            <th scope="col" class="text" title={`State is ${STATE_MEANING}.`}>
              State
            </th>
          </tr>
        </thead>
        {children}
      </table>
      <details class="hint">
        <summary>The 1% low is {ONE_PERCENT_LOW_DEFINITION}. What the other columns mean</summary>
        {glossary(results).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
    </>
  );
}

function Heading({ text }: { text: string }): VNode {
  return (
    <tr class="compare-group">
      <th scope="rowgroup" colSpan={FIGURES.length + 2}>
        {text}
      </th>
    </tr>
  );
}

/** Their titles where there is room, and otherwise their count. */
function Faults({ result: { diagnoses } }: { result: Result }): VNode | null {
  if (diagnoses.length === 0) return null;
  const advice = diagnoses.map(({ title, detail, fix }) => `${title}. ${detail} ${fix}`);
  return (
    <span class="compare-faults" title={advice.join('\n')}>
      <TriangleAlert size={11} />
      <span>{diagnoses.map(({ title }) => title).join(', ')}</span>
      <b>{diagnoses.length === 1 ? '1 fault' : `${diagnoses.length} faults`}</b>
    </span>
  );
}

function Row({ result, children }: { result: Result; children: ComponentChildren }): VNode {
  const Icon = result.matchesReference ? Check : X;
  const [verb, ...rest] = stateText(result).split(' ');
  return (
    <tr>
      <th scope="row">{children}</th>
      {FIGURES.map((figure) => (
        <td key={figure.key}>
          {figureText(result, figure) ?? (
            <small class="muted" title={`Unavailable: ${figure.lacking}.`}>
              unavailable
            </small>
          )}
        </td>
      ))}
      <td class={`text ${result.matchesReference ? 'good' : 'bad'}`}>
        <Icon size={11} />{' '}
        {result.matchesReference ? verb : <span class="compare-roomy">{verb}</span>}{' '}
        {rest.join(' ')}
      </td>
    </tr>
  );
}
