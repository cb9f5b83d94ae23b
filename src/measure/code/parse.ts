import { tsPlugin } from '@sveltejs/acorn-typescript';
import { Parser, type Program } from 'acorn';

export interface Parsed {
  program: Program;
  /** Where a semicolon was left out. */
  lineEnds: number[];
}

/** A served script does not say whether it is a module. Throws a `SyntaxError` if it is neither. */
export function parseScript(source: string): Parsed {
  const mayBeModule = /(^|[;}])(import|export)[\s{*"']/m.test(source);
  try {
    return parseWith(Parser, source, mayBeModule ? 'module' : 'script');
  } catch {
    return parseWith(Parser, source, mayBeModule ? 'script' : 'module');
  }
}

/** A file as its author wrote it, which may be TypeScript or JSX. */
export function parseOriginal(source: string, file: string): Program {
  if (/\.([cm]?js|html?)$/.test(file)) return parseScript(source).program;
  const parser = Parser.extend(tsPlugin({ jsx: file.endsWith('x') }));
  return parseWith(parser, source, 'module').program;
}

function parseWith(parser: typeof Parser, source: string, sourceType: 'script' | 'module'): Parsed {
  const lineEnds: number[] = [];
  const program = parser.parse(source, {
    ecmaVersion: 'latest',
    sourceType,
    preserveParens: true,
    ranges: true,
    locations: parser !== Parser,
    onInsertedSemicolon: (offset) => lineEnds.push(offset),
  });
  return { program, lineEnds };
}
