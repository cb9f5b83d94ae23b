import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Problems } from '../../game/traffic.ts';
import { problemLists } from '../../game/traffic.ts';
import { Button } from '../ui/Button.tsx';
import { Note } from '../ui/Note.tsx';
import { editProject } from './setup/state.ts';
import { runView } from './views.ts';

export function ProblemLists({ problems }: { problems: Problems }): VNode {
  return (
    <>
      {problemLists(problems).map(({ heading, items }) => (
        <section key={heading} class="panel">
          <h3>{heading}</h3>
          <ul class="game-problems">
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function RootOffer({ root }: { root: string }): VNode {
  const allow = (): Promise<void> => {
    editProject({ root });
    return runView();
  };
  return (
    <section class="game-headline" aria-label="Files outside the game's folder">
      <Note>
        <div class="row">
          <h3 class="spacer">The page needs files from above its own folder</h3>
          <Button icon={FolderOpen} hint="Let the game read it, and run it again" onClick={allow}>
            Allow that folder
          </Button>
        </div>
        <p>
          The game would be able to read any file in <code>{root}</code>
        </p>
      </Note>
    </section>
  );
}
