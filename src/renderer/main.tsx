import '@fontsource-variable/inter/wght.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { keepRecordings } from './live/recording/recorder.ts';
import { startPlatform } from './platform/start.ts';
import { startPower } from './power/policy.ts';
import { followRequests, SCREENS, screenId } from './screens.ts';
import { guardDoubleClicks } from './ui/double-clicks.ts';
import { setUndoScreen } from './undo/history.ts';
import { watchUndoKeys } from './undo/keys.ts';

// The first screen and its stage load while the settings do. Each reports its own failure when shown.
void Promise.allSettled([SCREENS.live.load(), import('./stage/stage.ts')]);
await Promise.all([startPlatform(), keepRecordings()]);
startPower();
followRequests();
screenId.subscribe(setUndoScreen);
watchUndoKeys();
guardDoubleClicks();
render(<App />, document.body);
