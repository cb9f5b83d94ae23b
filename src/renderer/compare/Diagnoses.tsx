import type { VNode } from 'preact';
import type { Result } from '../../lab/simulate.ts';
import { Note } from '../ui/Note.tsx';
import { laneBatch } from './batches.ts';
import { LoopName } from './LoopName.tsx';

export function Diagnoses(): VNode {
  return (
    <div class="compare-diagnoses">
      {laneBatch.value.results.value.map((result, index) => (
        <article key={index}>
          <h2>
            <LoopName result={result} /> <span class="muted">on {result.machineName}</span>
          </h2>
          <Findings result={result} />
        </article>
      ))}
    </div>
  );
}

export function Findings({ result: { diagnoses } }: { result: Result }): VNode {
  if (diagnoses.length === 0) {
    return <Note tone="good">No faults: it keeps time, and matches the reference.</Note>;
  }
  return (
    <>
      {diagnoses.map(({ id, title, detail, fix }) => (
        <Note key={id} tone="warn">
          <p>
            <strong>{title}.</strong> {detail}
          </p>
          <p>
            <strong>Fix:</strong> {fix}
          </p>
        </Note>
      ))}
    </>
  );
}
