// The page script of an exploration.

import { hostPage } from '../../../game/page/host.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import { watchCanvases } from './canvas.ts';
import { noteElements } from './elements.ts';
import { watchListeners } from './listeners.ts';
import { offerOf } from './offer.ts';
import { watchShapes } from './shapes.ts';
import { Sketch } from './sketch.ts';
import { watchWebgl } from './webgl.ts';

const session = hostPage();
if (session) {
  const sketch = new Sketch();
  const labels = watchCanvases(session, sketch);
  watchWebgl(session, sketch);
  session.answer('picture', () => {
    if (IS_WINDOW) noteElements(sketch);
    return sketch.take();
  });
  if (IS_WINDOW) {
    const listeners = watchListeners();
    session.answer('offer', () => offerOf(listeners, labels));
    session.answer('shapes', watchShapes());
  }
}
