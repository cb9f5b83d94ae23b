import { ChevronsDown, ChevronsUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notesOn } from '../../lab/notes.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Kind } from '../ui/figures.tsx';
import { Note } from '../ui/Note.tsx';
import { BatchProgress } from './BatchProgress.tsx';
import type { SimulationBatch } from './batch.ts';
import { laneBatch, scoreboardBatch } from './batches.ts';
import { CapturePanel } from './CapturePanel.tsx';
import { Diagnoses } from './Diagnoses.tsx';
import { reading } from './files.ts';
import { LaneCharts } from './LaneCharts.tsx';
import { LaneTable, Scoreboard } from './Scoreboard.tsx';
import { chosen, type ResultsTab, TABS, tab } from './state.ts';

const VIEWS: Record<ResultsTab, { label: string; hint: string; Content: () => VNode | null }> = {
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
  const { label, Content } = VIEWS[tab.value];
  const tabs = TABS.filter((id) => id !== 'capture' || chosen.capture.value);
  return (
    <section class="panel compare-results" data-tall={tall} aria-label="Results">
      <header class="row">
        <Choices
          label="Results to show"
          options={tabs.map((id) => ({ value: id, label: VIEWS[id].label, hint: VIEWS[id].hint }))}
          value={tab.value}
          onChange={(id) => {
            chosen.tab.value = id;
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
          <Remarks batch={(tab.value === 'scoreboard' ? scoreboardBatch : laneBatch).value} />
        )}
        <Content />
      </section>
    </section>
  );
}

function Remarks({ batch }: { batch: SimulationBatch }): VNode {
  return (
    <>
      <BatchProgress batch={batch} />
      {notesOn(batch.experiment, batch.results.value).map((note) => (
        <Note key={note} tone="warn">
          {note}
        </Note>
      ))}
    </>
  );
}
