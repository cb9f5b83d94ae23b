import { count } from '../../../common/sizes.ts';
import type { Collector, StreamDraft } from '../../collector.ts';
import { Fault } from '../../fault.ts';
import type { JsonFormat, Reading } from '../../format.ts';
import { type ChromeTrace, readTrace } from './events.ts';
import { findPages, inspectedTab } from './find-pages.ts';
import type { TracedFrame, TracedPage } from './page.ts';

/** A data: address holds the whole page. */
const LONGEST_URL = 200;
/** A game that draws from a timer may still ask for the odd animation frame. */
const STRAY_SHARE = 0.1;
/** Longer than a stall is likely to be, outside the game's own callbacks. */
const PAUSE_MS = 1000;

const REPAINTS_WARNING =
  'The page does not run on requestAnimationFrame, so these are the times between its repaints. A page that has nothing new to show is not repainted.';

/** A performance trace from Chrome, Edge or Electron. Each page that drew is a stream. */
export const chromeTrace: JsonFormat = {
  recognises: (text) => /^\s*\[|"traceEvents"\s*:/.test(text),

  read: (text, collector) => collectFrames(readTrace(text, collector), collector),
};

export function collectFrames(
  { events, cpuThrottling }: ChromeTrace,
  collector: Collector,
): Reading {
  const pages = findPages(events);
  const isInspected = inspectedTab(events);
  const mostAnimated = mostAnimationFramesByThread(pages);
  let hasFrames = false;

  for (const page of pages) {
    // Where an iframe animates, the page around it is repainted too.
    const isTimed = (mostAnimated.get(page.thread) ?? 0) < page.repaints.length * STRAY_SHARE;
    const frames = isTimed ? page.repaints : page.animationFrames;
    if (frames.length < 2) continue;
    hasFrames = true;
    const stream = collector.addStream(nameOf(page), detailOf(page));
    stream.rank = (isInspected(page) ? 2 : 0) + (isTimed ? 0 : 1);
    addFrames(collector, stream, frames);
    if (isTimed) stream.warnings.add(REPAINTS_WARNING);
    if (cpuThrottling > 1) {
      stream.warnings.add(`DevTools slowed the processor ${cpuThrottling} times for this trace.`);
    }
  }
  if (hasFrames) return { format: 'chrome-trace', formatName: 'Chrome trace' };
  throw new Fault(
    'this trace holds no frames of a page. Record in the Performance panel of Chrome or Edge while the game runs in view, or give contentTracing the category devtools.timeline.',
  );
}

function mostAnimationFramesByThread(pages: TracedPage[]): Map<string, number> {
  const most = new Map<string, number>();
  for (const { thread, animationFrames } of pages) {
    most.set(thread, Math.max(most.get(thread) ?? 0, animationFrames.length));
  }
  return most;
}

/** A frame lasts until the next begins, so the last has no length. */
function addFrames(collector: Collector, stream: StreamDraft, frames: TracedFrame[]): void {
  let pauses = 0;
  frames.reduce(({ startUs, busyUs, line }, next) => {
    const [frameMs, busyMs] = [(next.startUs - startUs) / 1000, busyUs / 1000];
    if (collector.addFrame(stream, frameMs, line)) stream.cpuBusyMs.push(busyMs);
    if (frameMs - (busyMs || 0) > PAUSE_MS) pauses++;
    return next;
  });
  if (pauses === 0) return;
  const which = pauses === 1 ? '1 frame waits' : `${count(pauses)} frames wait`;
  stream.warnings.add(
    `${which} over a second outside the page's frame callbacks. That counts as a stall, but a hidden tab or a paused game looks the same.`,
  );
}

function nameOf({ url, scriptUrl }: TracedPage): string | null {
  return (url || scriptUrl)?.slice(0, LONGEST_URL) || null;
}

function detailOf({ id, pid, repaints }: TracedPage): string {
  const isWorker = id === undefined && repaints.length === 0;
  return `${isWorker ? 'worker' : 'page'} in process ${pid}`;
}
