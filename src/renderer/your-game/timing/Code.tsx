import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { type CodeToken, excerptRows, highlight } from '../../../check/highlight.ts';
import type { Line } from '../../../check/result.ts';
import { Button } from '../../ui/Button.tsx';
import { copyText } from '../../ui/copying.ts';

export function Highlighted({ code }: { code: string }): VNode {
  return <Tokens tokens={highlight(code)} />;
}

/** The source around a line, with its faulty code marked. */
export function ExcerptRows({ line }: { line: Line }): VNode {
  return (
    <div class="check-source">
      {excerptRows(line).map(({ number, isFaulty, before, marked, after }) => (
        <div key={number} class="check-code-row" data-faulty={isFaulty}>
          <code class="check-gutter">{number}</code>
          <code>
            <Tokens tokens={before} />
            {isFaulty && (
              <mark>
                <Tokens tokens={marked} />
              </mark>
            )}
            <Tokens tokens={after} />
          </code>
        </div>
      ))}
    </div>
  );
}

interface CopyProps {
  code: string;
  /** Follows "Copy". */
  what: string;
}

export function CodeBlock({ label, code, what }: CopyProps & { label: string }): VNode {
  return (
    <div class="check-excerpt">
      <div class="check-code-row check-fix">
        <code class="check-gutter">{label}</code>
        <CodeToCopy code={code} what={what} />
      </div>
    </div>
  );
}

export function CodeToCopy({ code, what }: CopyProps): VNode {
  return (
    <>
      <code>
        <Highlighted code={code} />
      </code>
      <Button icon={Copy} look="quiet" hint={`Copy ${what}`} onClick={() => copyText(code, what)}>
        Copy
      </Button>
    </>
  );
}

function Tokens({ tokens }: { tokens: CodeToken[] }): VNode {
  return (
    <>
      {tokens.map(({ text, kind }, index) => (
        <span key={index} data-token={kind}>
          {text}
        </span>
      ))}
    </>
  );
}
