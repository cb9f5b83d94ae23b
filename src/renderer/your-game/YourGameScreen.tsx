import { effect } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isDesktop } from '../platform/desktop.ts';
import { takeOpenings } from '../platform/opening.ts';
import { notify } from '../ui/notices.ts';
import { ActivityBar } from './ActivityBar.tsx';
import { stop } from './activity.ts';
import { BatteryView } from './battery/BatteryView.tsx';
import { PcsView } from './pcs/PcsView.tsx';
import { lookAtFile, openProject } from './setup/opening.ts';
import { recoverPlay } from './setup/playing.ts';
import { choices, keepSetup } from './setup/state.ts';
import { Sidebar } from './sidebar/Sidebar.tsx';
import { battery, refreshStudies, STUDIES } from './studies.ts';
import { Toolbar } from './Toolbar.tsx';
import { TimingView } from './timing/TimingView.tsx';
import { watchForRebuilds } from './timing/watch.ts';
import { tryGame, type ViewId } from './views.ts';
import { Warnings } from './Warnings.tsx';
import './your-game.css';

const CONTENTS: Record<ViewId, ComponentType> = {
  timing: TimingView,
  pcs: PcsView,
  battery: BatteryView,
};

// Before the screen is first shown, so that an old result never stands there unmarked.
if (isDesktop) {
  await keepSetup();
  await recoverPlay();
  await Promise.all(STUDIES.map((study) => study.keep()));
}

export function YourGameScreen(): VNode {
  useEffect(() => takeOpenings('game', ({ path }) => void tryGame(path)), []);
  useEffect(() => takeOpenings('project', ({ path }) => void openProject(path)), []);
  useEffect(followDisk, []);
  useEffect(watchForRebuilds, []);
  useEffect(() => stopMeasuring, []);
  const { view } = choices.value;
  const Content = CONTENTS[view];
  return (
    <div class="screen">
      <div class="game-main">
        <div class="game-head">
          <Toolbar />
          <ActivityBar />
          <Warnings />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do. */}
        <section key={view} class="workspace game-view" aria-label="Results" tabIndex={0}>
          <Content />
        </section>
      </div>
      <Sidebar />
    </div>
  );
}

/** Looks at the files when others are named, and whenever the user comes back from an editor. */
function followDisk(): () => void {
  const look = (): void => void Promise.all([lookAtFile(), refreshStudies()]);
  const dispose = effect(look);
  addEventListener('focus', look);
  return () => {
    dispose();
    removeEventListener('focus', look);
  };
}

/** Another screen's scene shares the graphics process, and would be counted as the game. */
function stopMeasuring(): void {
  if (!battery.isRunning.peek()) return;
  stop();
  notify('Measuring savings was cancelled, since this screen would add to the figures.');
}
