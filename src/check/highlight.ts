import { parse, type TokenType } from 'sugar-high/core';
import { tokenize } from 'sugar-high/lang/typescript';
import type { Line } from './result.ts';

/** A run of the user's code. It is text, never markup. */
export interface CodeToken {
  text: string;
  kind: TokenType;
}

/** One line of an excerpt. Only the faulty one has anything `marked` or `after`. */
export interface CodeRow {
  number: number;
  isFaulty: boolean;
  before: CodeToken[];
  marked: CodeToken[];
  after: CodeToken[];
}

const INSIDE_BLOCK_COMMENT = /^\s*\*(\s|\/\s*$|$)/;

/** Takes each line by itself, because an excerpt can start inside a comment or a string. */
export function highlight(code: string): CodeToken[] {
  return code.split(/(\n)/).flatMap((text): CodeToken[] => {
    if (text.trim() === '') return text ? [{ text, kind: 'space' }] : [];
    if (INSIDE_BLOCK_COMMENT.test(text)) return [{ text, kind: 'comment' }];
    const tokens = parse(text, { tokenize, jsx: false }).lines.flatMap((line) => line.tokens);
    return tokens.map(({ value, type }) => ({ text: value, kind: type }));
  });
}

/** A line's excerpt, less the indentation that all of it shares. */
export function excerptRows({ line, excerpt }: Pick<Line, 'line' | 'excerpt'>): CodeRow[] {
  const { firstLine, lines, mark } = excerpt;
  const indent = Math.min(...lines.map((text) => text.search(/\S/)).filter((at) => at >= 0));
  return lines.map((text, index) => {
    const number = firstLine + index;
    const isFaulty = number === line;
    const start = isFaulty ? mark.start : text.length;
    const end = start + mark.length;
    return {
      number,
      isFaulty,
      before: highlight(text.slice(indent, start)),
      marked: highlight(text.slice(start, end)),
      after: highlight(text.slice(end)),
    };
  });
}
