import type { VNode } from 'preact';
import type { ListEntry } from '../../../check/sections.ts';

/** A longer list starts folded, so that it does not bury what follows it. */
const MOST_UNFOLDED = 8;

interface EntryListProps {
  name: string;
  heading: string;
  entries: ListEntry[];
}

export function EntryList({ name, heading, entries }: EntryListProps): VNode {
  const [first, rest] = [entries.slice(0, MOST_UNFOLDED), entries.slice(MOST_UNFOLDED)];
  return (
    <section class="panel check-entries" aria-label={name}>
      <h3>{heading}</h3>
      <Entries entries={first} />
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          <Entries entries={rest} />
        </details>
      )}
    </section>
  );
}

function Entries({ entries }: { entries: ListEntry[] }): VNode {
  return (
    <ul>
      {entries.map(({ badge, place, text, isCode }, index) => (
        <li key={index} data-tone={badge?.tone}>
          {badge && <span class="check-status">{badge.text}</span>}
          <span class="check-line-title">
            {place && <code>{place}</code>}
            {isCode ? <code>{text}</code> : <span>{text}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}
