import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import iconUrl from '../../resources/icon.svg';
import { messageOf } from '../common/input-error.ts';
import { RecordingStatus } from './live/recording/RecordingStatus.tsx';
import { CapStatus } from './power/CapStatus.tsx';
import {
  type AppScreen,
  SCREEN_IDS,
  SCREENS,
  type ScreenId,
  screenId,
  showScreen,
} from './screens.ts';
import { Button } from './ui/Button.tsx';
import { NoticeList } from './ui/NoticeList.tsx';
import './app.css';

export function App(): VNode {
  const screen = SCREENS[screenId.value];
  return (
    <>
      <header class="top-bar">
        <h1>
          <img src={iconUrl} alt="" width={22} height={22} />
          LoopLab
        </h1>
        <nav aria-label="Screens">
          {SCREEN_IDS.map((id) => (
            <ScreenTab key={id} id={id} />
          ))}
        </nav>
        <p class="top-bar-question">{screen.question}</p>
        <RecordingStatus />
        <CapStatus />
      </header>
      <main aria-label={screen.name}>
        <LoadedScreen key={screenId.value} screen={screen} />
      </main>
      <NoticeList />
    </>
  );
}

function ScreenTab({ id }: { id: ScreenId }): VNode {
  const { name, question, icon: Icon } = SCREENS[id];
  return (
    <button
      type="button"
      aria-current={screenId.value === id ? 'page' : undefined}
      title={question}
      onClick={() => showScreen(id)}
    >
      <Icon size={15} />
      {name}
    </button>
  );
}

/** Loads a screen when it is first shown. If it fails, the other screens stay within reach. */
function LoadedScreen({ screen }: { screen: AppScreen }): VNode | null {
  const [loaded, setLoaded] = useState<{ Content?: ComponentType; failure?: unknown }>({});
  const [crash] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    screen.load().then(
      (Content) => setLoaded({ Content }),
      (failure) => setLoaded({ failure }),
    );
  }, [screen]);

  const failure: unknown = crash ?? loaded.failure;
  if (!failure) return loaded.Content ? <loaded.Content /> : null;
  return (
    <div class="empty" role="alert">
      <h2>The {screen.name} screen could not be shown</h2>
      <p>{messageOf(failure)}</p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </div>
  );
}
