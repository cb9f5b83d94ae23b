// The page script for a game that runs with no instruments.

import { hostPage } from './host.ts';

hostPage();
