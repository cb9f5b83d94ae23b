import { Gamepad2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { SAMPLES } from '../../game/samples/index.ts';
import { isDesktop } from '../platform/desktop.ts';
import { Note } from '../ui/Note.tsx';
import { tryGame } from './views.ts';

export function Welcome(): VNode {
  return (
    <div class="empty game-empty">
      <Gamepad2 size={36} strokeWidth={1.5} />
      <h2>Drop a game’s folder, HTML file or looplab.json here</h2>
      <p>
        LoopLab names the lines that break its timing, shows it on slow PCs, and measures what a cap
        saves it. The game gets no network and no files but its own, and your files change only if
        you apply a patch.
      </p>
      {!isDesktop && (
        <Note>
          Running a game is unavailable in a browser, which cannot run a game apart from this page.
          Use the desktop app or the <code>looplab</code> command.
        </Note>
      )}
      <h3>Or try a sample</h3>
      <div class="game-samples">
        {SAMPLES.map(({ target, name, summary }) => (
          <button
            key={target}
            type="button"
            class="button"
            disabled={!isDesktop}
            onClick={() => tryGame(target)}
          >
            <strong>{name}</strong>
            <span class="hint">{summary}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
