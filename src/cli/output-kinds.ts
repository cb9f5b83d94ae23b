/** A kind of file that commands write. */
export interface OutputKind {
  /** Follows "an earlier", as in "LoopLab report". */
  name: string;
  /** Matches only what LoopLab wrote. It is given the file's first and last 4 KB, as Latin-1. */
  signature: RegExp;
}

export const REPORT: OutputKind = {
  name: 'LoopLab report',
  signature: /<footer>Made by LoopLab [^<]*<\/footer>\s*<\/body>\s*<\/html>\s*$/,
};

export const SARIF: OutputKind = {
  name: 'SARIF file of LoopLab',
  signature: /^\{[\s\S]{0,400}"driver": \{\s*"name": "LoopLab"/,
};

export const CSV: OutputKind = {
  name: 'table of LoopLab figures',
  signature: /^(\xEF\xBB\xBF)?"kind",.*"stateHash".*\r?\n"simulated",/,
};

export const TRACE: OutputKind = {
  name: 'trace of simulated runs',
  signature: /^\{"displayTimeUnit":"ms","traceEvents":\[\r?\n.*, simulated"\},"pid":1\}/,
};

export const INPUT: OutputKind = {
  name: 'input file',
  signature: /^\{\s*"version": \d+,\s*"viewport"/,
};

export const EVIDENCE: OutputKind = {
  name: 'evidence file',
  signature: /^\{\s*"format": ?"looplab-evidence"/,
};

export const PROJECT: OutputKind = {
  name: 'project',
  signature: /"format": ?"looplab-project"/,
};
