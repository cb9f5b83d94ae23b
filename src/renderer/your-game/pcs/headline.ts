import { plural } from '../../../check/wording.ts';
import type { ProfileResult } from '../../../profile/pcs/result.ts';
import { isUnknown, toneOf } from '../../../profile/pcs/wording.ts';

interface PcsHeadline {
  tone: 'good' | 'warn' | 'error';
  title: string;
}

/** It is good only if every figure was found, and nothing casts doubt on them. */
export function headlineOf({
  pcs,
  warnings,
}: Pick<ProfileResult, 'pcs' | 'warnings'>): PcsHeadline {
  const all = plural(pcs.length, 'PC');
  const troubled = pcs.filter(({ diagnoses }) => diagnoses.length > 0).length;
  const unseen = pcs.filter(isUnknown).length;
  const tone = pcs.some((pc) => toneOf(pc) === 'bad') ? 'error' : 'warn';
  if (troubled > 0) return { tone, title: `Trouble on ${troubled} of ${all}` };
  if (pcs.length === 0) return { tone: 'warn', title: 'The game could not be profiled' };
  if (unseen > 0) return { tone: 'warn', title: `Not fully seen on ${unseen} of ${all}` };
  if (warnings.length > 0)
    return { tone: 'warn', title: `No trouble found on ${all}, with doubts` };
  return { tone: 'good', title: `Runs well on ${all}` };
}

/** Such as "Too fast on 5 PCs. Stalls on 1 PC." */
export function tallyOf({ pcs }: Pick<ProfileResult, 'pcs'>): string {
  const titles = pcs.flatMap(({ diagnoses }) => diagnoses.map(({ title }) => title));
  const countOf = (title: string): number => titles.filter((other) => other === title).length;
  return [...new Set(titles)]
    .sort((a, b) => countOf(b) - countOf(a))
    .map((title) => `${title} on ${plural(countOf(title), 'PC')}.`)
    .join(' ');
}
