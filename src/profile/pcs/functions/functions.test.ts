import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { selfTimes } from './self-times.ts';
import { Sources } from './sources.ts';

const ORIGIN = 'http://127.0.0.1:1';

test("a function has the browser's time for it, and none of the page script's", () => {
  const calls: [id: number, name: string, script: string, hits: number, children?: number[]][] = [
    [1, '(root)', '0', 0, [2, 3, 11]],
    [2, '(idle)', '0', 40],
    [3, 'runTimedTask', 'ours', 5, [4]],
    [4, 'frame', 'game', 10, [5, 7, 9, 10]],
    [5, 'passThroughGate', 'ours', 1, [6]],
    [6, 'drawImage', '0', 9],
    [7, 'Math.random', 'ours', 2, [8]],
    [8, 'Error', '0', 3],
    [9, 'collide', 'game', 25],
    [10, 'made', 'eval', 4],
    [11, '', 'question', 1],
  ];
  const nodes = calls.map(([id, functionName, scriptId, hitCount, children]) => {
    const url = scriptId === 'game' ? `${ORIGIN}/game.js` : '';
    const callFrame = { functionName, scriptId, url, lineNumber: id, columnNumber: 0 };
    return { id, hitCount, children, callFrame };
  });
  const profile = {
    nodes,
    timeDeltas: [50_000, ...Array(99).fill(1000)],
    startTime: 0,
    endTime: 149_000,
  };
  expect(selfTimes([profile]).map(({ callFrame, ms }) => [callFrame.functionName, ms])).toEqual([
    ['collide', 25],
    ['frame', 20],
    ['made', 4],
  ]);
});

const SOURCE = `class Ship {
  steer(first: number): number { return first * 101; }
}
const collide = (second: number) => second * 102;
function think(list: number[]) {
  return list.map(function (third) { return third * 103; });
}
console.log(new Ship(), collide, think);
`;

test.each([
  ['101', 'Ship.steer', 2],
  ['102', 'collide', 4],
  ['103', 'callback in think', 6],
])('the minified function with %s is %s', async (mark, name, line) => {
  const how = { loader: 'ts', minify: true, format: 'iife', sourcemap: 'inline' } as const;
  const { code } = transformSync(SOURCE, { ...how, sourcefile: 'src/ship.ts' });
  const url = `${ORIGIN}/game.js`;
  const sources = new Sources(url, async () => undefined);
  await sources.rewrite({
    url,
    isPage: false,
    mapUrl: undefined,
    read: async () => Buffer.from(code),
  });
  // A profiler gives the place of a function's parameters.
  const columnNumber = code.search(new RegExp(`(\\(\\w\\)\\{return |\\w=>)\\w\\*${mark}`));
  const callFrame = { functionName: 't', scriptId: '1', url, lineNumber: 0, columnNumber };
  expect(await sources.find(callFrame)).toMatchObject({ name, file: 'src/ship.ts', line });
});
