import { z } from 'zod';
import { checkSize } from '../common/sizes.ts';
import { decodeText } from '../common/text.ts';
import { parseCommented, parseFields } from '../common/versioned.ts';

/** Chromium's quota for the `localStorage` of one origin, counted over keys and values. */
const MOST_CHARACTERS = 5 * 2 ** 20;
/** Room for a full storage in UTF-16, or with every character escaped once. */
export const MAX_STORAGE_BYTES = 12e6;

/** What is in a game's `localStorage`. */
export type StoredItems = Record<string, string>;

/** As a user writes it. A value that is not text is stored as JSON. */
export const storageSchema = z
  .record(z.string(), z.unknown(), 'this must be a JSON object, as in { "level": 3 }')
  .refine(
    (values) => Object.entries(toItems(values)).flat().join('').length <= MOST_CHARACTERS,
    'this is more than the 5 MB that localStorage holds',
  );

export function toItems(values: Record<string, unknown>): StoredItems {
  const asText = (value: unknown): string =>
    typeof value === 'string' ? value : JSON.stringify(value);
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, asText(value)]));
}

export function readStorageFile(name: string, bytes: Uint8Array): StoredItems {
  checkSize(name, bytes.length, MAX_STORAGE_BYTES);
  return toItems(parseFields(name, storageSchema, parseCommented(name, decodeText(bytes))));
}
