import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { livePicture, watchLive } from '../../../bridge/replay.ts';
import { call, subscribe } from '../../platform/desktop.ts';
import { activity } from '../activity.ts';
import './replay.css';

/** What a running check is playing, and what it has found so far. */
export function LiveCheck(): VNode {
  const picture = useSignal<string | undefined>(undefined);
  useEffect(() => {
    void call(watchLive, true);
    const unsubscribe = subscribe(livePicture, (url) => {
      picture.value = url;
    });
    return () => {
      unsubscribe();
      void call(watchLive, false);
    };
  }, [picture]);
  const { found = [], actions } = activity.value?.kind === 'running' ? activity.value : {};
  return (
    <section class="panel replay-live" aria-label="The check so far">
      <figure>
        <div class="replay-picture" data-empty={!picture.value}>
          {picture.value && <img src={picture.value} alt="The game, as the check plays it" />}
        </div>
        <figcaption class="hint">
          A few pictures a second. The check plays faster than real time.
        </figcaption>
      </figure>
      <div>
        <h3>Playing</h3>
        {actions?.length ? (
          <code>{actions.join(' ')}</code>
        ) : (
          <p class="muted">{actions ? 'With no input.' : 'Trying keys and clicks.'}</p>
        )}
        <h3>Found so far</h3>
        <ul aria-live="polite">
          {found.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
        {found.length === 0 && <p class="muted">Nothing yet.</p>}
      </div>
    </section>
  );
}
