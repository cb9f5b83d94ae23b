import type { VNode } from 'preact';
import { type Advice, plural } from '../../../check/wording.ts';
import { Highlighted } from './Code.tsx';

export function LikelyCauses({ advice }: { advice: Advice[] }): VNode {
  const [first, ...others] = advice.map(({ cause, fix, code }) => (
    <div key={cause}>
      <p>{cause}</p>
      <p>{fix}</p>
      <pre>
        <Highlighted code={code} />
      </pre>
    </div>
  ));
  return (
    <section class="panel check-advice">
      <h3>Likely cause and fix</h3>
      {first}
      {others.length > 0 && (
        <details>
          <summary>{plural(others.length, 'more cause')}</summary>
          {others}
        </details>
      )}
    </section>
  );
}
