import { z } from 'zod';
import { call } from './channel.ts';

/** Room for five million recorded frames, and still read in about a second. */
export const MAX_KEPT_BYTES = 1e8;

/** It becomes a file's name. */
const name = z.string().regex(/^[a-z][a-z\d-]{0,40}$/);
const bytes = z.custom<Uint8Array>(
  (data) => data instanceof Uint8Array && data.length <= MAX_KEPT_BYTES,
);
const change = z.object({ name, bytes: bytes.optional() });

/** Where screens keep their state between launches: a folder, or the browser's storage. */
export interface KeptStorage {
  read(name: string): Promise<Uint8Array | undefined>;
  /** Replaces it whole or not at all. With no bytes, removes it. */
  write(name: string, bytes: Uint8Array | undefined): Promise<void>;
  /** Moves it out of the way, and says where to. */
  setAside(name: string): Promise<string>;
  /** Hears when another tab has written it. The desktop app has no other. */
  watch?(name: string, listener: () => void): void;
}

export const readKept = call<string, Uint8Array | undefined>('kept.read', name);
export const writeKept = call<z.infer<typeof change>, void>('kept.write', change);
export const setKeptAside = call<string, string>('kept.set-aside', name);
