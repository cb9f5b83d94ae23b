import type { TraceEvent } from './events.ts';
import { TracedPage } from './page.ts';

/** Shares the events out among the pages that they are about. */
export function findPages(events: TraceEvent[]): TracedPage[] {
  const pages: TracedPage[] = [];
  const current = new Map<string, TracedPage>();
  const firstUrls = new Map(
    named(events, 'TracingStartedInBrowser')
      .flatMap(({ args }) => args.data.frames ?? [])
      .map(({ frame, url }) => [frame, url]),
  );
  const treeOwners = new Map(
    named(events, 'SetLayerTreeId').map(({ pid, args: { data } }) => {
      return [`${pid} ${data.layerTreeId}`, data.frame];
    }),
  );

  const pageOf = ({ name, pid, tid }: TraceEvent, id: TracedPage['id']): TracedPage => {
    const thread = `${pid} ${tid}`;
    const key = `${thread} ${id ?? ''}`;
    const known = current.get(key);
    if (known && name !== 'CommitLoad') return known;
    const page = new TracedPage(thread, pid, id || undefined);
    page.url = firstUrls.get(id);
    current.set(key, page);
    pages.push(page);
    return page;
  };

  for (const event of events) {
    const { name, pid, ts, line, args } = event;
    const { frame, url } = args.data;
    if (name === 'RequestAnimationFrame') pageOf(event, frame).request(event);
    else if (name === 'FireAnimationFrame') pageOf(event, frame).fire(event);
    else if (name === 'CommitLoad') pageOf(event, frame).url = url;
    else if (name === 'FunctionCall') pageOf(event, frame).scriptUrl ||= url;
    else if (name === 'BeginMainThreadFrame') {
      const owner = treeOwners.get(`${pid} ${args.layerTreeId}`);
      pageOf(event, owner).repaints.push({ startUs: ts, busyUs: Number.NaN, line });
    }
  }
  return pages;
}

/** A trace covers the whole browser. Tells whether a page is of the tab that DevTools was open on. */
export function inspectedTab(events: TraceEvent[]): (page: TracedPage) => boolean {
  const frames = [
    ...named(events, 'TracingStartedInBrowser').flatMap(({ args }) => args.data.frames ?? []),
    ...named(events, 'FrameCommittedInBrowser').map(({ args }) => args.data),
  ];
  const ids = new Set(frames.map(({ frame }) => frame));
  const pids = new Set(frames.map(({ processId }) => processId));
  return ({ id, pid }) => (id === undefined ? pids.has(pid) : ids.has(id));
}

function named(events: TraceEvent[], name: TraceEvent['name']): TraceEvent[] {
  return events.filter((event) => event.name === name);
}
