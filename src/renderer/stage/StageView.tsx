import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../common/input-error.ts';
import type { Stage, StageStatus } from './stage.ts';
import './stage.css';

interface StageViewProps {
  /** Called with the stage once it is ready, and with `undefined` when it goes away. */
  onStage(stage: Stage | undefined): void;
  /** What the picture shows, for those who cannot see it. */
  label?: string;
}

/** Fills its parent with a stage, and says so when drawing is slow, interrupted or impossible. */
export function StageView({ onStage, label = 'The scene' }: StageViewProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const latestOnStage = useRef(onStage);
  latestOnStage.current = onStage;
  const [status, setStatus] = useState<StageStatus>();

  useLayoutEffect(() => {
    let stage: Stage | undefined;
    let mounted = true;
    // Three.js is most of the bundle, and the controls need not wait for it.
    import('./stage.ts').then(
      (module) => {
        if (!mounted || !host.current) return;
        stage = new module.Stage(host.current, setStatus);
        latestOnStage.current(stage);
      },
      (error) => setStatus({ kind: 'unavailable', reason: messageOf(error) }),
    );
    return () => {
      mounted = false;
      latestOnStage.current(undefined);
      stage?.dispose();
    };
  }, []);

  return (
    <div class="stage-view" data-status={status?.kind}>
      <div class="stage-canvas" ref={host} role="img" aria-label={label} />
      <div role="status">{status && <StatusNote status={status} />}</div>
    </div>
  );
}

function StatusNote({ status }: { status: StageStatus }): VNode | null {
  switch (status.kind) {
    case 'gpu':
      return null;
    case 'software':
      return (
        <span class="stage-badge" title={`No GPU is in use: ${status.renderer}`}>
          Software drawing
        </span>
      );
    case 'lost':
      return (
        <div class="stage-message">
          <strong>The graphics context was lost</strong>
          <p>The loop is still running. The picture comes back when the driver does.</p>
        </div>
      );
    case 'unavailable':
      return (
        <div class="stage-message">
          <strong>The scene cannot be drawn</strong>
          <p>{status.reason}</p>
          <p>
            The loops and their figures still work. To see the scene, turn on hardware acceleration
            or update the graphics driver.
          </p>
        </div>
      );
  }
}
