import type { VNode } from 'preact';
import { findingDetail, findingRemarks } from '../../../check/line-wording.ts';
import type { Finding } from '../../../check/result.ts';
import { findingTitle, formatSpeed } from '../../../check/wording.ts';
import { RATES_HZ } from '../../../measure/rates.ts';
import { showFinding } from '../replay/views.tsx';
import { showLine } from './Lines.tsx';

export function Findings({ findings }: { findings: Finding[] }): VNode {
  return (
    <section class="panel" aria-label="What changes">
      <h3>What changes</h3>
      <table class="table check-findings">
        <thead>
          <tr>
            <th scope="col">Thing</th>
            {RATES_HZ.map((hz) => (
              <th key={hz} scope="col">
                {hz} Hz
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {findings.map((finding, index) => (
            <tr key={index}>
              <th scope="row">
                <button
                  type="button"
                  class="check-thing"
                  title="Show it in the replay"
                  onClick={() => showFinding(finding)}
                >
                  {findingTitle(finding)}
                </button>
                <p class="hint">{findingDetail(finding)}</p>
                {finding.difference && (
                  <p class="check-difference">{findingRemarks(finding).join(' ')}</p>
                )}
                {finding.lines.length > 0 && <Causes places={finding.lines} />}
              </th>
              {finding.rates.map(({ hz, speed }) => (
                <td key={hz}>{formatSpeed(speed)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Causes({ places }: { places: string[] }): VNode {
  return (
    <p class="hint">
      because of
      {places.map((place) => (
        <button
          key={place}
          type="button"
          class="check-cause"
          title="Show this line"
          onClick={() => showLine(place)}
        >
          {place}
        </button>
      ))}
    </p>
  );
}
