import type { Devtools } from './browser.ts';

/** A part of a game that the browser runs apart from the others. Only a worklet has no page script. */
export interface DevtoolsTarget {
  kind: 'page' | 'iframe' | 'worker' | 'worklet';
  devtools: Devtools;
}

/** Service workers and shared workers belong to no one page, and are left alone. */
const KINDS = ['iframe', 'worker', 'worklet'] as const;

/**
 * Puts `sources` into a page, and into each of its frames and workers, ahead of the game's code.
 * `watch` is called for every target before it runs, and may give commands to wait for.
 */
export function joinTargets(
  devtools: Devtools,
  sources: string[],
  watch: (target: DevtoolsTarget) => Promise<unknown> | undefined,
): Promise<unknown> {
  const join = (target: DevtoolsTarget): Promise<unknown> => {
    const { kind, devtools } = target;
    const steps = [
      watch(target),
      devtools.send('Runtime.enable'),
      // Otherwise each stack that an instrument takes is walked again, whole, for the debugger.
      devtools.send('Runtime.setMaxCallStackSizeToCapture', { size: 0 }),
      // Otherwise a copy of every response is kept, for a Network panel.
      devtools.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
    ];
    // What a service worker answers is neither seen nor rewritten. A page that goes past service
    // workers goes past its cache too, so it does that only once it has one.
    const bypass = (): Promise<unknown> =>
      devtools.send('Network.setBypassServiceWorker', { bypass: true });
    if (kind !== 'page') steps.push(bypass());
    if (kind === 'worklet') return Promise.all(steps);

    devtools.on('Target.attachedToTarget', async ({ sessionId, targetInfo }) => {
      const child = devtools.attached(sessionId);
      if (targetInfo.type === 'service_worker') await bypass().catch(() => undefined);
      const kind = KINDS.find((name) => name === targetInfo.type);
      // Commands run in order, but some targets answer none until they are let go.
      const joined = kind && join({ kind, devtools: child });
      // A worker that cannot be joined has ended already, or is reported by its page.
      await Promise.allSettled([joined, child.send('Runtime.runIfWaitingForDebugger')]);
    });
    return Promise.all([
      ...steps,
      kind === 'worker' ? runFirstInWorker(devtools, sources) : runFirstInFrames(devtools, sources),
      devtools.send('Target.setAutoAttach', {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
        filter: [...KINDS, 'service_worker'].map((type) => ({ type })),
      }),
    ]);
  };
  return join({ kind: 'page', devtools });
}

function runFirstInFrames(devtools: Devtools, sources: string[]): Promise<unknown> {
  return Promise.all([
    devtools.send('Page.enable'),
    // Probes and string timers are compiled in the page.
    devtools.send('Page.setBypassCSP', { enabled: true }),
    ...sources.map((source) => devtools.send('Page.addScriptToEvaluateOnNewDocument', { source })),
  ]);
}

/** A worker that waits for the debugger has no timers and no address yet, so it is stopped again. */
function runFirstInWorker(devtools: Devtools, sources: string[]): Promise<unknown> {
  let hasRun = false;
  devtools.on('Debugger.paused', () => {
    if (hasRun) return;
    hasRun = true;
    void Promise.allSettled([
      ...sources.map((expression) =>
        devtools.send('Runtime.evaluate', { expression, disableBreaks: true }),
      ),
      devtools.send('Debugger.disable'),
    ]);
  });
  return Promise.all([
    devtools.send('Debugger.enable', { maxScriptsCacheSize: 0 }),
    devtools.send('Debugger.setInstrumentationBreakpoint', {
      instrumentation: 'beforeScriptExecution',
    }),
  ]);
}
