import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { takeOpenings } from '../platform/opening.ts';
import { AdviceSection } from './AdviceSection.tsx';
import { laneBatch, scoreboardBatch } from './batches.ts';
import { open } from './files.ts';
import { keepComparison } from './kept.ts';
import { LaneSection } from './LaneSection.tsx';
import { LanesStage } from './LanesStage.tsx';
import { ResultsPanel } from './ResultsPanel.tsx';
import { GameSection, RunSection } from './SettingSections.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Transport } from './Transport.tsx';
import './compare.css';

// The screen is loaded when it is first shown, and must not start on the wrong experiment.
await keepComparison();

export function CompareScreen(): VNode {
  useEffect(() => takeOpenings('file', open), []);
  useSignalEffect(() => laneBatch.value.start());
  useSignalEffect(() => scoreboardBatch.value.start());
  return (
    <div class="screen">
      <div class="workspace">
        <Toolbar />
        <LanesStage />
        <Transport />
        <ResultsPanel />
      </div>
      <aside class="sidebar compare-sidebar" aria-label="Controls">
        <AdviceSection />
        <LaneSection />
        <GameSection />
        <RunSection />
      </aside>
    </div>
  );
}
