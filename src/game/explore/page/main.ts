// The page script of an exploration.

import { hostPage } from '../../page/host.ts';
import { watchCanvases } from './canvas.ts';
import { noteElements } from './elements.ts';
import { watchListeners } from './listeners.ts';
import { offerOf } from './offer.ts';
import { watchShapes } from './shapes.ts';
import { Sketch } from './sketch.ts';
import { watchWebgl } from './webgl.ts';

const session = hostPage();
if (session) {
  const hasDom = 'document' in globalThis;
  const sketch = new Sketch();
  const labels = watchCanvases(session, sketch);
  watchWebgl(session, sketch);
  session.answer('picture', () => {
    if (hasDom) noteElements(sketch);
    return sketch.take();
  });
  if (hasDom) {
    const listeners = watchListeners();
    session.answer('offer', () => offerOf(listeners, labels));
    session.answer('shapes', watchShapes());
  }
}
