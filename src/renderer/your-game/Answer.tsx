import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../common/input-error.ts';
import { Note } from '../ui/Note.tsx';
import type { StudyRequest } from './changes.ts';
import type { Outcome } from './outcome.ts';
import { nameOf } from './setup/opening.ts';
import { game } from './setup/state.ts';
import type { Study } from './study.ts';
import { view } from './views.ts';
import { Welcome } from './Welcome.tsx';

interface AnswerProps<Asking extends StudyRequest, Result> {
  study: Study<Asking, Result>;
  children(outcome: Outcome<Result>): VNode | null;
}

/** A view's result, marked if it may no longer be true; or what the view would do. */
export function Answer<Asking extends StudyRequest, Result>({
  study,
  children: Content,
}: AnswerProps<Asking, Result>): VNode {
  const [outcome, staleness] = [study.outcome.value, study.staleness.value];
  if (!outcome) return game.value ? <Invitation /> : <Welcome />;
  return (
    <>
      <div class="game-staleness" role="status">
        {staleness && (
          <Note tone="warn">
            <strong>Out of date.</strong> {staleness}
            {!study.isRunning.value && ` Press ${view.value.action} for a new result.`}
          </Note>
        )}
      </div>
      <div class="game-answer" data-stale={staleness !== undefined}>
        <Guarded key={outcome.atMs}>
          <Content {...outcome} />
        </Guarded>
      </div>
    </>
  );
}

/** A kept result is not checked field by field, and a damaged one must not cost the whole screen. */
function Guarded({ children }: { children: VNode }): VNode {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return <Note tone="error">This result cannot be shown, so run it again. {messageOf(error)}</Note>;
}

function Invitation(): VNode {
  const { icon: Icon, study, question, method, action } = view.value;
  return (
    <div class="empty game-empty">
      <Icon size={36} strokeWidth={1.5} />
      <h2>{question}</h2>
      <p>{method}</p>
      <p hidden={study.isRunning.value}>
        Press <strong>{action}</strong> to run {nameOf(game.value)}.
      </p>
    </div>
  );
}
