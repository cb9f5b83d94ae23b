import type { Protocol } from 'devtools-protocol';
import { median, sum } from '../../../common/statistics.ts';

/** The script of the browser's own functions. */
const NO_SCRIPT = '0';
/** The page script has no address, and is known by these: one calls each task of the game's. */
const RUNS_TASK = 'runTimedTask';
/** The other only passes a game's drawing on to the browser. */
const PASSES_ON = 'passThroughGate';
const COLLECTOR = '(garbage collector)';

type Node = Protocol.Profiler.ProfileNode;

export interface SelfTime {
  callFrame: Protocol.Runtime.CallFrame;
  ms: number;
}

/**
 * The time in each of the game's functions, the longest first. What the browser does for a function,
 * such as `drawImage`, is that function's. What the page script does is nobody's.
 */
export function selfTimes(profiles: Protocol.Profiler.Profile[]): SelfTime[] {
  const times = new Map<string, SelfTime>();
  for (const profile of profiles) {
    const { nodes } = profile;
    const sampleMs = sampleMsOf(profile);
    const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node])));
    const marks = nodes.filter(({ callFrame }) =>
      [RUNS_TASK, PASSES_ON].includes(callFrame.functionName),
    );
    const ours = new Set(marks.map(({ callFrame }) => callFrame.scriptId));
    for (const node of nodes) {
      const callFrame = node.hitCount ? ownerOf(node, parents, ours)?.callFrame : undefined;
      if (!callFrame) continue;
      const key = [callFrame.scriptId, callFrame.lineNumber, callFrame.columnNumber].join();
      const ms = (times.get(key)?.ms ?? 0) + (node.hitCount ?? 0) * sampleMs;
      times.set(key, { callFrame, ms });
    }
  }
  return [...times.values()].sort((a, b) => b.ms - a.ms);
}

/** The time in which V8 collected garbage, which a profile puts down to no function. */
export function garbageMs(profiles: Protocol.Profiler.Profile[]): number {
  return sum(
    profiles.map((profile) => {
      const node = profile.nodes.find(({ callFrame }) => callFrame.functionName === COLLECTOR);
      return node?.hitCount ? node.hitCount * sampleMsOf(profile) : 0;
    }),
  );
}

/** A profile's own length also holds the time that the profiler took to start. */
function sampleMsOf({ timeDeltas = [] }: Protocol.Profiler.Profile): number {
  return median(timeDeltas) / 1000;
}

function ownerOf(leaf: Node, parents: Map<number, Node>, ours: Set<string>): Node | undefined {
  const stack: Node[] = [];
  for (let node: Node | undefined = leaf; node; node = parents.get(node.id)) stack.push(node);
  const owner = stack.find(
    ({ callFrame }) => callFrame.scriptId !== NO_SCRIPT && callFrame.functionName !== PASSES_ON,
  );
  if (!owner || owner.callFrame.url) return owner;
  // What has no address is ours, or a question from the driver, or code that the game has made.
  const isInTask = stack.some(({ callFrame }) => callFrame.functionName === RUNS_TASK);
  return isInTask && !ours.has(owner.callFrame.scriptId) ? owner : undefined;
}
