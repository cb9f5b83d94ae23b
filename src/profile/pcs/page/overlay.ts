import { frameStatistics } from '../../../common/statistics.ts';
import { realFrame, realNow, realTimer } from '../../../game/page/real.ts';
import type { PcFrame } from '../timeline.ts';

const REFRESH_MS = 250;
const FPS_OVER_MS = 1000;
const GRAPH = { spanMs: 5000, width: 240, height: 56 };
/** The graph's top is the first of these that holds its longest frame. */
const TOPS_MS = [25, 50, 100, 250, 500, 1000, 5000];
const SMOOTH_MS = 1000 / 60;
/** The game may draw frames that this computer's screen never shows. Past this share, it is said. */
const SHOWN_SHARE = 0.8;

const STYLE = `
:host { all: initial !important; }
div {
  position: fixed; inset: 8px 8px auto auto; margin: 0; padding: 8px 10px; border: 0; border-radius: 6px;
  background: #14161ae0; color: #e6e9ef; pointer-events: none;
  font: 12px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
p { display: flex; justify-content: space-between; align-items: baseline; gap: 12px; width: ${GRAPH.width}px; margin: 0; }
b { font-size: 18px; }
small { color: #b4bbc7; font-size: 11px; }
svg { display: block; margin: 4px 0; background: #0006; }
path { fill: none; stroke: #79aeff; stroke-width: 1.5; }
path:first-child { stroke: #a0a8b6; stroke-width: 1; stroke-dasharray: 3 3; }`;

/**
 * Shows FPS and a graph of frame times over the game, and drops from `frames` those that it is done
 * with. The game can neither style it nor see it change.
 */
export function showOverlay(caption: string, frames: PcFrame[], nowMs: () => number): void {
  const [fps, longest, top] = [element('b'), element('span'), element('small')];
  const unshown = element('small');
  const realFps = meterRealFrames();
  const [smooth, times] = [shape('path'), shape('path')];
  const graph = shape('svg');
  graph.setAttribute('width', `${GRAPH.width}`);
  graph.setAttribute('height', `${GRAPH.height}`);
  graph.append(smooth, times);
  const panel = element(
    'div',
    element('p', fps, longest),
    graph,
    element('p', element('small', 'Frame time; dashes at 60 FPS'), top),
    element('p', element('small', caption)),
    element('p', unshown),
  );
  panel.popover = 'manual';
  const host = document.createElement('looplab-overlay');
  host.attachShadow({ mode: 'closed' }).append(element('style', STYLE), panel);
  // Only the top layer is over a canvas that has the whole screen, and only if it got there later.
  document.addEventListener('fullscreenchange', () => panel.hidePopover());

  const refresh = (): void => {
    realTimer(refresh, REFRESH_MS);
    if (!host.isConnected) document.documentElement?.append(host);
    if (host.isConnected) panel.togglePopover(true);
    const fromMs = nowMs() - GRAPH.spanMs;
    frames.splice(
      0,
      frames.findLastIndex(({ startMs }) => startMs < fromMs),
    );
    const ended = frames.slice(1).map(({ startMs }, index) => ({
      endMs: startMs,
      timeMs: startMs - (frames[index]?.startMs ?? 0),
    }));
    const recent = ended.filter(({ endMs }) => endMs > nowMs() - FPS_OVER_MS);
    const rate = frameStatistics(recent.map(({ timeMs }) => timeMs)).fps;
    const longestMs = Math.max(0, ...ended.map(({ timeMs }) => timeMs));
    const topMs = TOPS_MS.find((ms) => ms >= longestMs) ?? longestMs;
    const x = (atMs: number): number => (GRAPH.width * (atMs - fromMs)) / GRAPH.spanMs;
    const y = (timeMs: number): number => GRAPH.height * (1 - timeMs / topMs);
    const steps = ended.map(
      ({ endMs, timeMs }, index) =>
        `${index === 0 ? `M${x(endMs - timeMs)} ` : 'V'}${y(timeMs)}H${x(endMs)}`,
    );
    fps.textContent = recent.length > 0 ? `${rate.toFixed(rate < 10 ? 1 : 0)} FPS` : 'No frames';
    longest.textContent = longestMs > 0 ? `longest ${longestMs.toFixed(0)} ms` : '';
    unshown.textContent =
      realFps() < SHOWN_SHARE * rate
        ? `This computer shows only ${realFps()} of them a second.`
        : '';
    top.textContent = `0–${topMs.toFixed(0)} ms`;
    smooth.setAttribute('d', `M0 ${y(SMOOTH_MS)}H${GRAPH.width}`);
    times.setAttribute('d', steps.join(''));
  };
  refresh();
}

/** Returns a function that gives the number of the browser's own frames in the last second. */
function meterRealFrames(): () => number {
  const timesMs: number[] = [];
  const note = (): void => {
    timesMs.push(realNow());
    void realFrame().then(note);
  };
  note();
  const startMs = realNow();
  return () => {
    const fromMs = realNow() - 1000;
    while ((timesMs[0] ?? Infinity) < fromMs) timesMs.shift();
    return fromMs < startMs ? Infinity : timesMs.length;
  };
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function shape(tag: string): SVGElement {
  return document.createElementNS('http://www.w3.org/2000/svg', tag);
}
