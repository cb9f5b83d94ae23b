import { type ParseError, parse } from 'jsonc-parser';
import { reviseJson } from '../../common/revise-json.ts';
import {
  type FileKind,
  parseFields,
  readVersioned,
  writeVersioned,
} from '../../common/versioned.ts';
import { type Project, projectSchema } from './schema.ts';

export const PROJECT_FILE_NAME = 'looplab.json';
/** Room for dozens of scenarios with the longest recordings. */
export const PROJECT_FILE: FileKind = {
  format: 'looplab-project',
  version: 1,
  maxBytes: 20e6,
  hasComments: true,
};

/** Only parses. Nothing that the file names is looked at. */
export function readProject(fileName: string, bytes: Uint8Array): Project {
  const { fields } = readVersioned(fileName, bytes, [PROJECT_FILE]);
  return parseFields(fileName, projectSchema, fields);
}

/**
 * Throws an `InputError` rather than write what could not be opened again. The comments and
 * trailing commas of `earlier`, the text that this replaces, are kept.
 */
export function writeProject(project: Project, earlier: string = ''): string {
  const text = writeVersioned(PROJECT_FILE, parseFields(PROJECT_FILE_NAME, projectSchema, project));
  const isCommented = parses(earlier, true) && !parses(earlier, false);
  return isCommented ? reviseJson(earlier, JSON.parse(text)) : text;
}

function parses(text: string, isLenient: boolean): boolean {
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: isLenient, disallowComments: !isLenient });
  return errors.length === 0;
}
