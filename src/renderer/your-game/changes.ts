import { isSame } from '../../common/is-same.ts';
import type { Project } from '../../game/project/schema.ts';

/** What a view sends to be run. It holds nothing that has no say in the result. */
export interface StudyRequest {
  project: Project;
}

/** The fingerprint of the files, which is null where there can be none. */
export type Stamp = string | null;

export interface Asked {
  request: StudyRequest;
  stamp: Stamp;
}

/** How things now differ from when a result was made. Each can stand before "changed". */
export function changesSince(then: Asked, now: Asked): string[] {
  const parts = ({ request: { project, ...choices }, stamp }: Asked): Record<string, unknown> => {
    const { scenarios, ...options } = project;
    return { 'the files': stamp, 'the input': scenarios, 'the options': [options, choices] };
  };
  const [before, after] = [parts(then), parts(now)];
  return Object.keys(before).filter((part) => !isSame(before[part], after[part]));
}
