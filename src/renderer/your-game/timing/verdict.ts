import { computed } from '@preact/signals';
import { compareBuilds } from '../../../check/project/rebuild.ts';
import { judgeProject } from '../../../check/project/verdict.ts';
import { isSame } from '../../../common/is-same.ts';
import type { Acceptance } from '../../../game/project/schema.ts';
import { revised } from '../../undo/revisions.ts';
import { editProject, editUndoably, project } from '../setup/state.ts';
import { timing } from '../studies.ts';

/** Until the user types one. A project file must give a reason. */
export const NO_REASON = 'No reason was given';

export const acceptances = computed(() => project.value.accept);

/** The latest check under the lines that are accepted now, so accepting one needs no new run. */
export const verdict = computed(() => {
  const checked = timing.outcome.value?.result;
  return checked && judgeProject(checked, acceptances.value);
});

/** What the latest build fixed and broke. Under other input or options, nothing could be told. */
export const rebuild = computed(() => {
  const [before, after] = [timing.previous.value, timing.outcome.value];
  if (!before || !after || !verdict.value || !isSame(before.request, after.request))
    return undefined;
  if (before.stamp !== null && before.stamp === after.stamp) return undefined;
  return compareBuilds(judgeProject(before.result, acceptances.value), verdict.value);
});

export function accept(entry: Acceptance): void {
  editProject({ accept: [...(acceptances.value ?? []), entry] }, 'Accepted a line.');
}

export function giveReason(index: number, reason: string): void {
  editProject({
    accept: acceptances.value?.map((one, at) => (at === index ? revised(one, { reason }) : one)),
  });
}

export function takeBack(entry: Acceptance): void {
  const rest = acceptances.value?.filter((one) => one !== entry) ?? [];
  editUndoably(`The line in ${entry.file} is no longer accepted.`, {
    accept: rest.length > 0 ? rest : undefined,
  });
}
