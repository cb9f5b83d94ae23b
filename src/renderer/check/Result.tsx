import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { RATES_HZ } from '../../check/rates.ts';
import type { CheckResult } from '../../check/result.ts';
import {
  adviceFor,
  CHANNEL_NAMES,
  findingTitle,
  formatSpeed,
  picturesHeading,
  plural,
  problemLists,
  VERDICT_TITLES,
} from '../../check/wording.ts';
import { Button } from '../ui/Button.tsx';
import { Note } from '../ui/Note.tsx';
import { saveReport } from './actions.ts';
import { Speeds } from './Speeds.tsx';

const TONES = { independent: 'good', dependent: 'error', inconclusive: 'warn' } as const;

interface Props {
  result: CheckResult;
}

export function Result({ result }: Props): VNode {
  return (
    <>
      <Verdict result={result} />
      {problemLists(result).map(({ heading, items }) => (
        <section key={heading} class="panel">
          <h3>{heading}</h3>
          <ul class="check-problems">
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        </section>
      ))}
      <div class="check-columns">
        {result.verdict !== 'inconclusive' && <Speeds result={result} />}
        {result.verdict === 'dependent' && <Advice result={result} />}
      </div>
      {result.pictures.length > 0 && <Pictures result={result} />}
      {result.verdict === 'dependent' && <Findings result={result} />}
    </>
  );
}

function Verdict({ result }: Props): VNode {
  return (
    <section class="check-verdict" aria-label="Verdict" aria-live="polite">
      <Note tone={TONES[result.verdict]}>
        <div class="row">
          <h2>{VERDICT_TITLES[result.verdict]}</h2>
          <span class="hint spacer">{result.game}</span>
          <Button icon={Download} hint="Save all this as one HTML file" onClick={saveReport}>
            Save report
          </Button>
        </div>
        <p>{result.summary}</p>
        {result.notes.map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      </Note>
    </section>
  );
}

function Advice({ result }: Props): VNode {
  const [first, ...others] = adviceFor(result).map(({ cause, fix, code }) => (
    <div key={cause}>
      <p>{cause}</p>
      <p>{fix}</p>
      <pre>{code}</pre>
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

function Pictures({ result: { pictures } }: Props): VNode {
  return (
    <section class="panel">
      <h3>{picturesHeading(pictures)}</h3>
      <div class="check-pictures">
        {pictures.map(({ hz, url }) => (
          <figure key={hz}>
            <img src={url} alt={`The game at ${hz} Hz`} />
            <figcaption>{hz} Hz</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

function Findings({ result }: Props): VNode {
  return (
    <section class="panel">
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
          {result.findings.map((finding, index) => (
            <tr key={index}>
              <th scope="row">
                {findingTitle(finding)}
                <p class="hint">
                  {CHANNEL_NAMES[finding.channel]}
                  {finding.site && `, drawn at ${finding.site}`}
                </p>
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
