import { computed, signal } from '@preact/signals';
import { applyFix, proveFix, undoFix } from '../../../bridge/fix.ts';
import { withPatch } from '../../../check/with-patch.ts';
import type { Repaired, WayName } from '../../../measure/patch-trial.ts';
import { call } from '../../platform/desktop.ts';
import { attempt, notify } from '../../ui/notices.ts';
import { during } from '../activity.ts';
import { isOfThisLaunch } from '../outcome.ts';
import { game } from '../setup/state.ts';
import { refreshStudies, timing } from '../studies.ts';

export interface Applied {
  files: string[];
  needsBuild: boolean;
}

const latestRefusal = signal<{ way: WayName; reason: string; atMs: number } | undefined>(undefined);
const appliedByGame = signal<Record<string, Applied | undefined>>({});

/** Why the way that was last asked for could not be proved, until the next check. */
export const refusal = computed(() =>
  latestRefusal.value?.atMs === timing.outcome.value?.atMs ? latestRefusal.value : undefined,
);

/** The patch that has been written to this game's files. */
export const applied = computed(() => appliedByGame.value[game.value]);

/** A patch fits the very files that were checked, and only this launch has it. */
export const hasPatch = computed(
  () => !timing.staleness.value && isOfThisLaunch(timing.outcome.value),
);

/** Proves a way and, if it passes, makes its patch that of the result. */
export async function prove(way: WayName): Promise<Repaired | undefined> {
  const outcome = timing.outcome.value;
  let proved: Repaired | undefined;
  await during(
    { kind: 'running', title: 'Fix', step: 'Making the patch', share: 0 },
    async (turn) => {
      const answer = await call(proveFix, { game: game.value, way });
      turn.throwIfAborted();
      if (!answer || !outcome || outcome !== timing.outcome.value) return;
      latestRefusal.value = 'reason' in answer ? { way, ...answer, atMs: outcome.atMs } : undefined;
      if ('reason' in answer) return;
      const result = outcome.result.map((one) => withPatch(one, answer.trial));
      timing.latest.value = { ...outcome, result };
      proved = answer.trial.repaired;
    },
  );
  return proved;
}

export async function apply(shown: Repaired): Promise<void> {
  const target = game.value;
  const proved = await prove(shown.way);
  if (!proved) return;
  if (proved.patch !== shown.patch) {
    return notify('The files have changed, and so has the patch. Read it, then apply it.');
  }
  await attempt(async () => {
    const { needsBuild } = await call(applyFix, target);
    await noteApplied(target, { files: proved.files, needsBuild });
  });
}

export async function undo(): Promise<void> {
  const target = game.value;
  await attempt(async () => {
    await call(undoFix, target);
    notify('The patch was taken back.');
    await noteApplied(target, undefined);
  });
}

function noteApplied(target: string, now: Applied | undefined): Promise<void> {
  appliedByGame.value = { ...appliedByGame.value, [target]: now };
  return refreshStudies();
}
