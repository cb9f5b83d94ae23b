import { type Place, withinGame } from '../place.ts';

/** The innermost `depth` calls, as the browser prints them. It costs some microseconds. */
export function callStack(depth: number): string {
  const usualDepth = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', depth);
  const { stack } = new Error();
  Reflect.set(Error, 'stackTraceLimit', usualDepth);
  return String(stack);
}

/** The calls in a stack that lie in the game's scripts, innermost first. */
export function placesIn(stack: string): Place[] {
  return [...stack.matchAll(/((?:blob:)?https?:\/\/\S*?):(\d+):(\d+)\)?$/gm)].map(
    ([, url = '', line, column]) => ({
      url: withinGame(url, location.origin),
      line: Number(line),
      column: Number(column),
    }),
  );
}
