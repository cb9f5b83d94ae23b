import '@fontsource-variable/inter/wght.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { startPlatform } from './platform/start.ts';
import { startPower } from './power/policy.ts';
import { followRequests } from './screens.ts';

await startPlatform();
startPower();
followRequests();
render(<App />, document.body);
