import type { Command } from 'commander';
import { toSarif } from '../../check/ci/sarif.ts';
import type { Rebuild } from '../../check/project/rebuild.ts';
import type { ProjectResult } from '../../check/project/verdict.ts';
import { checkReport } from '../../check/report/index.ts';
import type { Verdict } from '../../check/result.ts';
import type { ReportClip } from '../../report/clip.ts';
import { EXIT } from '../exit.ts';
import { jsonText, printJson, shared } from '../output.ts';
import { REPORT, SARIF } from '../output-kinds.ts';
import { type OutputFile, outputFile } from '../outputs.ts';
import { writeUserFile } from '../write-file.ts';
import { tellGitHub } from './github.ts';
import type { Home } from './home.ts';
import { printResult } from './print.ts';

export interface ResultOptions {
  report?: OutputFile;
  sarif?: OutputFile;
  json?: boolean;
  strict?: boolean;
}

interface DeliveryExtras {
  rebuild?: Rebuild | undefined;
  /** `changes` are against a file that the user named, and not against the build before. */
  hasBaseline?: boolean;
  /** Is called only for a report. */
  makeClip?(): Promise<ReportClip | undefined>;
}

const STATUS: Record<Verdict, number> = {
  independent: EXIT.ok,
  dependent: EXIT.failed,
  inconclusive: EXIT.inconclusive,
};

const NOT_IN_JSON = new Set(['played', 'faultySteps', 'remainder', 'path', 'spots']);

export function addResultOptions(command: Command): Command {
  return command
    .option('--report <file>', 'write an HTML report', outputFile(REPORT))
    .option('--sarif <file>', 'write SARIF 2.1.0, for code scanning and editors', outputFile(SARIF))
    .option('--strict', 'exit 1 for a risk too')
    .option('--json', 'print JSON instead of text');
}

/** Prints a check's result, writes its files, and sets the exit status. */
export async function deliver(
  result: ProjectResult,
  home: Home,
  { json, report, sarif, strict }: ResultOptions,
  extras: DeliveryExtras = {},
): Promise<void> {
  const { rebuild, makeClip } = extras;
  if (json) printJson(toJson(result, extras));
  else printResult(result, { rebuild });
  if (sarif) await writeUserFile(sarif, `${jsonText(toSarif(shared(result), home.file))}\n`);
  // The runner takes commands from both streams, and JSON must stay JSON.
  await tellGitHub(shared(result), home, json ? console.error : console.log);
  // Last, since filming takes a while.
  if (report) await writeUserFile(report, checkReport(shared(result), await makeClip?.()));
  const fails = Boolean(result.changes?.length) || (strict && result.risks.length > 0);
  process.exitCode = fails ? EXIT.failed : STATUS[result.verdict];
}

function toJson(result: ProjectResult, { rebuild, hasBaseline }: DeliveryExtras): unknown {
  // The one scenario of a game with no project would only repeat the rest.
  const scenarios = result.scenarios
    .filter(({ name }) => name)
    .map((scenario) => ({ ...scenario, tookMs: undefined }));
  const changes = hasBaseline
    ? result.changes
    : rebuild && { ...rebuild, at60Hz: result.changes ?? [] };
  const shown = (key: string, value: unknown): unknown =>
    NOT_IN_JSON.has(key) ? undefined : value;
  return JSON.parse(JSON.stringify({ ...result, scenarios, changes }, shown));
}
