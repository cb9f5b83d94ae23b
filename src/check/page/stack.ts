/** The innermost `depth` calls, as the browser prints them. It costs some microseconds. */
export function callStack(depth: number): string {
  const usualDepth = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', depth);
  const { stack } = new Error();
  Reflect.set(Error, 'stackTraceLimit', usualDepth);
  return String(stack);
}

/** The game's own calls in a stack, as `file:line:column`, without the port that changes. */
export function gameCalls(stack: string): string[] {
  return [...stack.matchAll(/https?:\/\/\S*?([^/\s?]*)(?:\?\S*)?(:\d+:\d+)\)?$/gm)].map(
    ([, file, place]) => `${file || 'index.html'}${place}`,
  );
}
