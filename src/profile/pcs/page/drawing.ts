import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Session } from '../../../game/page/session.ts';
import { watchDrawCalls } from '../../../measure/instruments/drawn/draw-calls.ts';

/** While a canvas is drawn this often, the page around it is only its counters and menus. */
const CANVAS_LEADS_MS = 1000;

/** What a thread's window and frames have drawn since they were last asked. */
type Drew = 'canvas' | 'page' | undefined;

/**
 * Notices when this window, frame or worker draws. It runs inside the game's tasks, so it only sets
 * a flag. WebGL draws nothing while `skipsGl` says so.
 */
export function watchDrawing(session: Session, skipsGl: () => boolean): void {
  let drew: Drew;
  watchDrawCalls(() => {
    drew = 'canvas';
  }, skipsGl);
  if (IS_WINDOW) {
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => {
      drew ??= 'page';
    }).observe(document, changes);
  }
  session.answer('drew', (): Drew => {
    const answer = drew;
    drew = undefined;
    return answer;
  });
}

/**
 * Returns a function that says whether the game has drawn on this thread since it was last called.
 * Until it is seen to draw after `startMs`, each of its frame callbacks is taken for a frame.
 */
export function drawingOn(session: Session, startMs: number): () => boolean {
  let canvasMs = -Infinity;
  let isSeen = false;
  let wasCalled = false;
  if ('requestAnimationFrame' in globalThis) {
    globalThis.requestAnimationFrame = new Proxy(requestAnimationFrame, {
      apply: (request, _self, [callback]) =>
        request((timeMs) => {
          wasCalled = true;
          callback(timeMs);
        }),
    });
  }
  return () => {
    const answers = session.ask('drew');
    const { nowMs } = session.clock;
    if (answers.includes('canvas')) canvasMs = nowMs;
    const pageCounts = nowMs - canvasMs > CANVAS_LEADS_MS;
    const drew =
      canvasMs === nowMs || (pageCounts && (answers.includes('page') || session.animated.size > 0));
    isSeen ||= drew && nowMs > startMs;
    const counts = drew || (wasCalled && !isSeen && nowMs - canvasMs > startMs);
    wasCalled = false;
    return counts;
  };
}
