import { appendFile } from 'node:fs/promises';
import { toAnnotations, toJobSummary } from '../../check/ci/github.ts';
import { noticesOf } from '../../check/ci/notices.ts';
import type { ProjectResult } from '../../check/project/verdict.ts';
import { reasonOf } from '../../common/disk.ts';
import { isWithin } from '../../common/within.ts';
import { pathTo, realPlace } from '../../game/project/paths.ts';
import { isOnGitHub, printable } from '../output.ts';
import type { Home } from './home.ts';

/** Under GitHub Actions, annotates each faulty line and adds to the job's summary. */
export async function tellGitHub(
  result: ProjectResult,
  home: Home,
  print: (line: string) => void,
): Promise<void> {
  if (!isOnGitHub()) return;
  const { GITHUB_WORKSPACE: workspace, GITHUB_STEP_SUMMARY: summary } = process.env;
  const checkout = await realPlace(workspace || process.cwd());
  const folder = isWithin(checkout, home.folder) ? pathTo(checkout, home.folder) : '.';
  for (const annotation of toAnnotations(noticesOf(result, home.file), folder)) print(annotation);
  if (!summary) return;
  // Nobody asked for the summary, so its loss is no reason to withhold the verdict.
  await appendFile(summary, `\n${toJobSummary(result)}`).catch((error: unknown) => {
    console.error(printable(`Warning: could not write the job summary: ${reasonOf(error)}.`));
  });
}
