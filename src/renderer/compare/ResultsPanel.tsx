import { ChevronsDown, ChevronsUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Kind } from '../ui/figures.tsx';
import { CapturePanel } from './CapturePanel.tsx';
import { Diagnoses } from './Diagnoses.tsx';
import { LaneCharts } from './LaneCharts.tsx';
import { LaneTable, Scoreboard } from './Scoreboard.tsx';
import { StudyStatus } from './StudyStatus.tsx';
import { capture, laneStudy, reading, scoreboardStudy, type Tab, tab } from './state.ts';

const TABS: Record<Tab, { label: string; hint: string; Content: () => VNode | null }> = {
  lanes: { label: 'Lanes', hint: 'The figures of the lanes above.', Content: LaneTable },
  scoreboard: { label: 'Scoreboard', hint: 'Every model on every PC.', Content: Scoreboard },
  diagnoses: {
    label: 'Diagnoses',
    hint: 'What is wrong in each lane, and the fix.',
    Content: Diagnoses,
  },
  charts: {
    label: 'Charts',
    hint: 'Game time and frame time through the run.',
    Content: LaneCharts,
  },
  capture: {
    label: 'Capture',
    hint: 'The frame-time file that you opened.',
    Content: CapturePanel,
  },
};

export function ResultsPanel(): VNode {
  const [tall, setTall] = useState(false);
  const { label, Content } = TABS[tab.value];
  const tabs = (Object.keys(TABS) as Tab[]).filter((id) => id !== 'capture' || capture.value);
  return (
    <section class="panel compare-results" data-tall={tall} aria-label="Results">
      <header class="row">
        <Choices
          label="Results to show"
          options={tabs.map((id) => ({ value: id, label: TABS[id].label, hint: TABS[id].hint }))}
          value={tab.value}
          onChange={(id) => {
            tab.value = id;
          }}
        />
        <Kind of={tab.value === 'capture' ? 'recorded' : 'simulated'} />
        <span class="spacer" />
        <Button
          icon={tall ? ChevronsDown : ChevronsUp}
          look="quiet"
          hint={tall ? 'Give the room back to the scene' : 'Give the results more room'}
          onClick={() => setTall(!tall)}
        />
      </header>
      {reading.value && <p role="status">Reading {reading.value}…</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section key={label} class="compare-content" aria-label={label} tabIndex={0}>
        {tab.value !== 'capture' && (
          <StudyStatus study={(tab.value === 'scoreboard' ? scoreboardStudy : laneStudy).value} />
        )}
        <Content />
      </section>
    </section>
  );
}
