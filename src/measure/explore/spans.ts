/** Stretches of a number line, as their edges in order: start, end, start, end. */
export type Spans = readonly number[];

export function union(a: Spans, b: Spans): Spans {
  return combine(a, b, (inA, inB) => inA || inB);
}

export function intersection(a: Spans, b: Spans): Spans {
  return combine(a, b, (inA, inB) => inA && inB);
}

export function difference(a: Spans, b: Spans): Spans {
  return combine(a, b, (inA, inB) => inA && !inB);
}

function combine(a: Spans, b: Spans, keeps: (inA: boolean, inB: boolean) => boolean): Spans {
  const edges: number[] = [];
  let [passedA, passedB] = [0, 0];
  while (passedA < a.length || passedB < b.length) {
    const edge = Math.min(a[passedA] ?? Infinity, b[passedB] ?? Infinity);
    if (a[passedA] === edge) passedA++;
    if (b[passedB] === edge) passedB++;
    if (keeps(isOdd(passedA), isOdd(passedB)) !== isOdd(edges.length)) edges.push(edge);
  }
  return edges;
}

/** Past an odd number of edges is inside a span. */
function isOdd(count: number): boolean {
  return count % 2 === 1;
}

/** A stretch of source, and how often it ran. */
export interface Counted {
  startOffset: number;
  endOffset: number;
  count: number;
}

/** What ran, of ranges that nest. The innermost one at each place decides. */
export function covered(ranges: Counted[]): Spans {
  const edges: number[] = [];
  const open: Counted[] = [];
  const mark = (edge: number): void => {
    if (Boolean(open.at(-1)?.count) === isOdd(edges.length)) return;
    if (edges.at(-1) === edge) edges.pop();
    else edges.push(edge);
  };
  const closeUpTo = (offset: number): void => {
    for (let last = open.at(-1); last && last.endOffset <= offset; last = open.at(-1)) {
      open.pop();
      mark(last.endOffset);
    }
  };
  const outerFirst = (a: Counted, b: Counted): number =>
    a.startOffset - b.startOffset || b.endOffset - a.endOffset;
  for (const range of ranges.toSorted(outerFirst)) {
    closeUpTo(range.startOffset);
    open.push(range);
    mark(range.startOffset);
  }
  closeUpTo(Infinity);
  return edges;
}
