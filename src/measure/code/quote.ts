import type { AnyNode } from 'acorn';
import type { Source } from './code.ts';
import { type CodeCopy, copyAt } from './copies.ts';
import type { Range } from './edits.ts';
import { Lines, type Position } from './lines.ts';
import { type Located, locate, type Original, scriptsOf } from './locate.ts';
import { bare, operands } from './syntax.ts';

const LINES_AROUND = 2;
/** A longer line is minified, and is shown only this far on either side of the code. */
const LONGEST_LINE = 160;
const CHARACTERS_AROUND = 50;

export type LineCause =
  | 'per-frame'
  | 'per-frame-friction'
  | 'per-frame-easing'
  | 'frame-counter'
  | 'frame-time-in-fixed-step'
  | 'rounding'
  | 'frame-cap'
  | 'per-frame-chance'
  | 'per-frame-call'
  | 'per-frame-fade'
  | 'timed-mouse';

/** A few lines of source around a faulty one. Very long lines are cut, and marked with `…`. */
export interface Excerpt {
  /** The number of the first of `lines`. */
  firstLine: number;
  lines: string[];
  /** Where the faulty code starts in its line of the excerpt, from 0, and how long it is there. */
  mark: { start: number; length: number };
}

/** The code at a place, as a person would read it. */
export interface Quote extends Position, CodeCopy {
  code: string;
  excerpt: Excerpt;
}

export interface Wanted {
  source: Source;
  kind: 'step' | 'call' | 'test';
  cause: LineCause;
  argument?: number | undefined;
}

interface QuotedRange extends Range {
  /** Where to point: a chain of calls may start some lines above the one that is at fault. */
  from: number;
}

/** Quotes from one file, which it parses once. */
export class Quoter {
  readonly #lines: Lines;
  readonly #scripts: Original[];

  constructor(text: string, file: string) {
    this.#lines = new Lines(text);
    this.#scripts = scriptsOf(text, file);
  }

  /** Quotes the faults of one line, from the start of the first to the end of the last. */
  quote(wanted: Wanted[]): Quote {
    const { text } = this.#lines;
    const parts: QuotedRange[] = [];
    for (const part of wanted.map((one) => this.#partFor(one)).sort((a, b) => a.start - b.start)) {
      const last = parts.at(-1);
      if (!last || part.start >= last.end) parts.push(part);
    }
    const [{ start = 0, from = 0 } = {}] = parts;
    const end = parts.at(-1)?.end ?? 0;
    const position = (start < end ? this.#lines.positionOf(from) : wanted[0]?.source) ?? {
      line: 1,
      column: 1,
    };
    return {
      line: position.line,
      column: position.column,
      code: oneLine(text.slice(start, end)),
      ...copyAt(text, this.#scripts, { start, end }),
      excerpt: this.#excerpt(position, Math.max(0, end - from)),
    };
  }

  #partFor({ source, kind, cause }: Wanted): QuotedRange {
    const offset = this.#lines.offsetOf(source);
    const lineStart = offset - source.column + 1;
    const line = { start: lineStart, end: lineStart + this.#lines.textOf(source.line).length };
    const located = locate(this.#scripts, offset, line, kind);
    if (!located)
      return { start: offset, from: offset, end: Math.min(line.end, offset + CHARACTERS_AROUND) };
    const node = (cause === 'frame-counter' && periodTestAround(located)) || located.node;
    const [start, end] = [node.start + located.shift, node.end + located.shift];
    return { start, end, from: kind === 'call' && start < line.start ? offset : start };
  }

  #excerpt({ line, column }: Position, size: number): Excerpt {
    const text = this.#lines.textOf(line);
    const length = Math.max(0, Math.min(size, text.length - column + 1, LONGEST_LINE));
    if (text.length > LONGEST_LINE) {
      const [from, to] = [
        Math.max(0, column - 1 - CHARACTERS_AROUND),
        column - 1 + length + CHARACTERS_AROUND,
      ];
      const lead = from > 0 ? '…' : '';
      const shown = lead + text.slice(from, to) + (to < text.length ? '…' : '');
      return {
        firstLine: line,
        lines: [shown],
        mark: { start: lead.length + column - 1 - from, length },
      };
    }
    const firstLine = line > this.#lines.count ? line : Math.max(1, line - LINES_AROUND);
    const count = Math.min(this.#lines.count, line + LINES_AROUND) - firstLine + 1;
    const lines = Array.from({ length: count }, (_, index) =>
      this.#lines.textOf(firstLine + index),
    );
    const cut = (one: string): string =>
      one.length > LONGEST_LINE ? `${one.slice(0, LONGEST_LINE)}…` : one;
    return { firstLine, lines: lines.map(cut), mark: { start: column - 1, length } };
  }
}

/** The whole of `++n % 45 === 0`. */
function periodTestAround({ step, path }: Located): AnyNode | undefined {
  const [remainder, test] = path.filter((node) => bare(node) === node).reverse();
  const isPeriodic = remainder && operands(remainder, '%').length > 0;
  const isTested = test && operands(test, '===', '==').length > 0;
  return step?.node.type === 'UpdateExpression' && isPeriodic && isTested ? test : undefined;
}

export function oneLine(code: string): string {
  return code.replace(/\s*\n\s*(\.)?/g, (_space, dot) => dot ?? ' ');
}
