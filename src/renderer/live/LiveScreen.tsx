import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { menuCommand } from '../../bridge/menu.ts';
import { messageOf } from '../../common/input-error.ts';
import { subscribe } from '../platform/desktop.ts';
import { StageView } from '../stage/StageView.tsx';
import type { Stage } from '../stage/stage.ts';
import { Button } from '../ui/Button.tsx';
import { FrameChart } from './FrameChart.tsx';
import { keepKeysIn } from './keep-keys.ts';
import { LoadControls } from './LoadControls.tsx';
import { ModelControls } from './ModelControls.tsx';
import { OptionControls } from './OptionControls.tsx';
import { PacingControls } from './PacingControls.tsx';
import { Readouts } from './Readouts.tsx';
import { StageOverlay, StageRemark } from './StageOverlay.tsx';
import { LiveSession } from './session.ts';
import { paused, runKey } from './state.ts';
import { Timeline } from './Timeline.tsx';
import { type Commands, Toolbar } from './Toolbar.tsx';
import './live.css';

export function LiveScreen(): VNode {
  const [stage, setStage] = useState<Stage>();
  const [restarts, setRestarts] = useState(0);
  const [failure, setFailure] = useState<string>();
  const session = useRef<LiveSession | undefined>(undefined);
  const playArea = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!stage) return;
    setFailure(undefined);
    const started = new LiveSession(stage, (error) => setFailure(messageOf(error)));
    session.current = started;
    return () => started.dispose();
  }, [stage, runKey.value, restarts]);

  const commands = useMemo(
    (): Commands => ({
      pause: () => {
        paused.value = !paused.value;
      },
      step: () => session.current?.step(),
      restart: () => setRestarts((count) => count + 1),
    }),
    [],
  );
  useEffect(
    () => subscribe(menuCommand, (name) => commands[name as keyof Commands]?.()),
    [commands],
  );
  useEffect(() => (playArea.current ? keepKeysIn(playArea.current) : undefined), []);
  useEffect(() => {
    const wake = (): void => session.current?.wake();
    addEventListener('keydown', wake);
    return () => removeEventListener('keydown', wake);
  }, []);

  return (
    <div class="screen">
      <div class="workspace">
        <Toolbar commands={commands} />
        <div
          ref={playArea}
          class="stage-frame"
          role="application"
          aria-label="Play area"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the game is played with the keys here
          tabIndex={0}
          onPointerDown={() => session.current?.wake()}
          onPointerMove={() => session.current?.wake()}
        >
          <StageView onStage={setStage} />
          <StageOverlay />
          {failure && (
            <div class="stage-message" role="alert">
              <strong>The loop has stopped</strong>
              <p>{failure}</p>
              <Button onClick={commands.restart}>Start again</Button>
            </div>
          )}
        </div>
        <StageRemark />
        <Readouts />
        <div class="live-charts">
          <FrameChart />
          <Timeline />
        </div>
      </div>
      <aside class="sidebar" aria-label="Controls">
        <ModelControls />
        <PacingControls />
        <LoadControls onFreeze={(ms) => session.current?.freeze(ms)} />
        <OptionControls />
      </aside>
    </div>
  );
}
