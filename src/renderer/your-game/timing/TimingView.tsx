import type { VNode } from 'preact';
import type { CheckResult, Line } from '../../../check/result.ts';
import { type Advice, adviceFor, plural } from '../../../check/wording.ts';
import { Answer } from '../Answer.tsx';
import { AppliedPatch, FixPanel } from '../fix/FixPanel.tsx';
import type { Outcome } from '../outcome.ts';
import { ProblemLists, RootOffer } from '../Problems.tsx';
import { LiveCheck } from '../replay/LiveCheck.tsx';
import { TimingReplay } from '../replay/views.tsx';
import { scenario } from '../setup/scenarios.ts';
import { timing } from '../studies.ts';
import { Accepted, askForReason } from './Accepted.tsx';
import { ChangeList } from './Changes.tsx';
import { Highlighted } from './Code.tsx';
import { Covered } from './Covered.tsx';
import { Findings } from './Findings.tsx';
import { Lines } from './Lines.tsx';
import { Speeds } from './Speeds.tsx';
import { ScenarioVerdicts, Verdict } from './Verdicts.tsx';
import { accept, changes, verdict } from './verdict.ts';
import './timing.css';

export function TimingView(): VNode {
  const isRunning = timing.isRunning.value;
  return (
    <>
      <AppliedPatch />
      {isRunning && <LiveCheck />}
      {(timing.outcome.value || !isRunning) && <Answer study={timing}>{Result}</Answer>}
      {!timing.outcome.value && <Accepted unmatched={[]} />}
    </>
  );
}

function Result(outcome: Outcome<unknown>): VNode | null {
  const result = verdict.value;
  if (!result) return null;
  const { neededRoot, lines, findings, scenarios } = result;
  const shown = scenarios.find(({ name }) => name === scenario.value.name) ?? scenarios[0];
  const acceptAndAsk = (line: Line): void => {
    accept(line);
    askForReason();
  };
  return (
    <>
      <Verdict result={result} outcome={outcome} />
      {neededRoot && <RootOffer root={neededRoot} />}
      {changes.value && <ChangeList changes={changes.value} />}
      {shown && <TimingReplay result={shown} />}
      {lines.length > 0 && <Lines lines={lines} onAccept={acceptAndAsk} />}
      {result.repaired && <FixPanel repaired={result.repaired} />}
      <Accepted unmatched={result.unmatched} />
      {shown && scenarios.length > 1 && <ScenarioVerdicts result={result} shown={shown.name} />}
      {shown && <Figures result={shown} />}
      {findings.length > 0 && <Findings findings={findings} />}
      <ProblemLists problems={result} />
    </>
  );
}

/** What one scenario showed. */
function Figures({ result }: { result: CheckResult }): VNode {
  const advice = adviceFor(result);
  return (
    <>
      <div class="check-columns">
        {result.verdict !== 'inconclusive' && <Speeds result={result} />}
        {advice.length > 0 && <LikelyCauses advice={advice} />}
      </div>
      <Covered result={result} />
    </>
  );
}

function LikelyCauses({ advice }: { advice: Advice[] }): VNode {
  const [first, ...others] = advice.map(({ cause, fix, code }) => (
    <div key={cause}>
      <p>{cause}</p>
      <p>{fix}</p>
      <pre>
        <Highlighted code={code} />
      </pre>
    </div>
  ));
  return (
    <section class="panel check-advice">
      <h3>Likely cause and fix</h3>
      {first}
      {others.length > 0 && (
        <details>
          <summary>{plural(others.length, 'more cause')}</summary>
          {others}
        </details>
      )}
    </section>
  );
}
