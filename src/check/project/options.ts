import type { Project } from '../../game/project/schema.ts';
import type { Scenario } from '../../game/project/setup.ts';
import { type CheckOptions, DEFAULT_TIMEOUT_SECONDS } from '../../measure/options.ts';

/** How a check, a profile and a measurement of savings each play one scenario of a project. */
export function playOptionsOf(
  project: Project,
  { input, explore, exploreSeconds, seconds, hosting }: Scenario,
): CheckOptions {
  return {
    target: project.game,
    input,
    explore,
    exploreSeconds,
    seconds,
    probes: project.probes ?? [],
    ignore: project.ignore ?? [],
    allowNetwork: project.allowNetwork === true,
    hosting,
    timeoutSeconds: project.timeout ?? DEFAULT_TIMEOUT_SECONDS,
  };
}
