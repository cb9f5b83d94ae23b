import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { RISK_MEANING } from '../../../check/line-wording.ts';
import type { Risk } from '../../../check/result.ts';
import { Button } from '../../ui/Button.tsx';

interface RisksProps {
  heading: string;
  risks: Risk[];
  onAccept(risk: Risk): void;
}

export function Risks({ heading, risks, onAccept }: RisksProps): VNode {
  return (
    <section class="panel check-entries" aria-label="Risks">
      <div class="row">
        <h3 class="spacer">{heading}</h3>
        <p class="hint">{RISK_MEANING}</p>
      </div>
      <ul>
        {risks.map((risk, index) => (
          <li key={index} data-tone="warn">
            <span class="check-status">{risk.id}</span>
            <div class="spacer">
              <p class="check-line-title">
                {risk.file && <code>{`${risk.file}:${risk.line}`}</code>}
                <span>{risk.summary}</span>
              </p>
              <p class="hint">{risk.fix}</p>
            </div>
            <Button
              icon={Check}
              look="quiet"
              hint={`Accept this ${risk.id} risk, and give a reason`}
              onClick={() => onAccept(risk)}
            >
              Accept
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
