import { Fragment, type VNode } from 'preact';
import { acceptanceOf, riskAcceptanceOf } from '../../../check/project/accept.ts';
import { type Drawers, draw, sectionsOf } from '../../../check/sections.ts';
import type { Acceptance } from '../../../game/project/schema.ts';
import { Answer } from '../Answer.tsx';
import { AppliedPatch, FixPanel } from '../fix/FixPanel.tsx';
import type { Outcome } from '../outcome.ts';
import { RootOffer } from '../Problems.tsx';
import { LiveCheck } from '../replay/LiveCheck.tsx';
import { TimingReplay } from '../replay/views.tsx';
import { scenario } from '../setup/scenarios.ts';
import { timing } from '../studies.ts';
import { Accepted, askForReason } from './Accepted.tsx';
import { Covered } from './Covered.tsx';
import { EntryList } from './EntryList.tsx';
import { Findings } from './Findings.tsx';
import { LikelyCauses } from './LikelyCauses.tsx';
import { Lines } from './Lines.tsx';
import { Risks } from './Risks.tsx';
import { Speeds } from './Speeds.tsx';
import { ScenarioVerdicts, Verdict } from './Verdicts.tsx';
import { accept, NO_REASON, rebuild, verdict } from './verdict.ts';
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
  const sections = sectionsOf(result, { scenario: scenario.value.name, rebuild: rebuild.value });
  const views = viewsOf(outcome);
  return (
    <>
      {sections.map((section) => (
        <Fragment key={section.kind === 'list' ? section.name : section.kind}>
          {draw(section, views)}
        </Fragment>
      ))}
    </>
  );
}

function viewsOf(outcome: Outcome<unknown>): Drawers<VNode | null> {
  const acceptAndAsk = (entry: Acceptance): void => {
    accept(entry);
    askForReason();
  };
  return {
    verdict: (content) => (
      <>
        <Verdict result={content} outcome={outcome} />
        {content.neededRoot && <RootOffer root={content.neededRoot} />}
      </>
    ),
    list: ({ name, heading, entries }) => (
      <EntryList name={name} heading={heading} entries={entries} />
    ),
    replay: ({ scenario: shown }) => <TimingReplay result={shown} />,
    lines: ({ lines }) => (
      <Lines lines={lines} onAccept={(line) => acceptAndAsk(acceptanceOf(line, NO_REASON))} />
    ),
    patch: ({ repaired }) => <FixPanel repaired={repaired} />,
    risks: ({ heading, risks }) => (
      <Risks
        heading={heading}
        risks={risks}
        onAccept={(risk) => acceptAndAsk(riskAcceptanceOf(risk, NO_REASON))}
      />
    ),
    accepted: ({ unmatched }) => <Accepted unmatched={unmatched} />,
    scenarios: ({ scenarios, shown }) => <ScenarioVerdicts scenarios={scenarios} shown={shown} />,
    advice: ({ advice }) => <LikelyCauses advice={advice} />,
    speeds: (content) => <Speeds result={content} />,
    findings: ({ findings }) => <Findings findings={findings} />,
    coverage: (content) => <Covered result={content} />,
  };
}
