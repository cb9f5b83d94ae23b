import { CircleCheck, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../common/input-error.ts';
import { MODEL_COLORS } from '../../common/model-colors.ts';
import { type Lane, setupOf } from '../../lab/experiment.ts';
import { loopText } from '../../lab/figures.ts';
import { describeTuning } from '../../lab/loops.ts';
import type { Result } from '../../lab/simulate.ts';
import { laneGrid } from '../stage/lane-grid.ts';
import { StageView } from '../stage/StageView.tsx';
import type { Stage } from '../stage/stage.ts';
import { Button } from '../ui/Button.tsx';
import { notify } from '../ui/notices.ts';
import { laneBatch, resumeBatches } from './batches.ts';
import { LanePlayback, seeking } from './playback.ts';
import { chosen, experiment, laneIndex } from './state.ts';

/** The lanes in Three.js, each under a label that is also the button to choose it. */
export function LanesStage(): VNode {
  const [stage, setStage] = useState<Stage>();
  const batch = laneBatch.value;
  const timelines = batch.timelines.value;
  const status = batch.status.value;
  useEffect(() => {
    if (!stage || !timelines) return;
    const fail = (error: unknown): void => notify(messageOf(error), 'error');
    const playback = new LanePlayback(stage, batch.experiment, timelines, fail);
    return () => playback.dispose();
  }, [stage, batch, timelines]);

  const { lanes } = batch.experiment;
  const { columns, rows } = laneGrid(lanes.length);
  return (
    <div class="stage-frame" data-stale={!timelines || seeking.value}>
      <StageView onStage={setStage} label="The scene, once for each lane" />
      <div class="compare-lanes" style={{ '--columns': columns, '--rows': rows }}>
        {lanes.map((lane, index) => (
          <LaneLabel key={index} lane={lane} index={index} result={batch.results.value[index]} />
        ))}
      </div>
      {!timelines && status !== 'running' && (
        <div class="stage-message">
          <strong>There is nothing to play</strong>
          <p>{typeof status === 'object' ? status.failure : 'The run was cancelled.'}</p>
          <Button onClick={resumeBatches}>Run again</Button>
        </div>
      )}
    </div>
  );
}

interface LaneLabelProps {
  lane: Lane;
  index: number;
  result: Result | undefined;
}

function LaneLabel({ lane, index, result }: LaneLabelProps): VNode {
  const { loop, pc } = setupOf(experiment.value, lane);
  const options = describeTuning(lane.options);
  const [fault, ...more] = result?.diagnoses ?? [];
  const choose = (): void => {
    chosen.laneIndex.value = index;
  };
  return (
    <button
      type="button"
      class="compare-lane"
      aria-pressed={laneIndex.value === index}
      title={fault ? `${fault.detail} ${fault.fix}` : 'Choose this lane, to change it.'}
      style={{ '--model': MODEL_COLORS[loop.model].dark }}
      onClick={choose}
    >
      <span class="compare-tag compare-name" title={`${loopText(lane)} on ${pc.name}`}>
        <strong class="model-name">{lane.loop}</strong> <span>{pc.name}</span>
        {options && <small> {options}</small>}
      </span>
      {result && (
        <>
          <span class="compare-tag compare-verdict" data-fault={fault !== undefined}>
            {fault ? <TriangleAlert size={12} /> : <CircleCheck size={12} />}{' '}
            {fault?.title ?? 'No faults'}
            {more.length > 0 && ` (+${more.length})`}
          </span>
          <span class="compare-tag compare-rates">
            {result.gameSpeed.toFixed(2)}×<span class="compare-roomy"> speed,</span>{' '}
            {result.fps.toFixed(0)}&nbsp;FPS
          </span>
        </>
      )}
    </button>
  );
}
