import type { Command } from 'commander';
import { audit } from '../../check/audits/index.ts';
import { EVIDENCE_FILE, readEvidenceFile } from '../../check/evidence-file.ts';
import { judgeProject } from '../../check/project/verdict.ts';
import { withPatch } from '../../check/with-patch.ts';
import { addResultOptions, deliver, type ResultOptions } from '../check/deliver.ts';
import { homeOf } from '../check/home.ts';
import { readUserFile } from '../read-file.ts';

export function register(program: Command): void {
  const command = program
    .command('judge')
    .description('judge the evidence of a check again, with no browser')
    .argument('<file>', 'what `looplab check --save-evidence` wrote');
  addResultOptions(command).action(run);
}

function run(file: string, options: ResultOptions): Promise<void> {
  const evidence = readEvidenceFile(file, readUserFile(file, EVIDENCE_FILE.maxBytes));
  const result = judgeProject([
    { ...withPatch(audit(evidence).result, evidence.patchTrial), name: '' },
  ]);
  return deliver(result, homeOf(undefined), options);
}
