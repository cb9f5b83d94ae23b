import { z } from 'zod';

const LONGEST_ADDRESS = 2000;
/** No wildcard and no separator, which the browser would read as more than one host. */
const HOST = /^([a-z\d]([\w.-]*[a-z\d])?|\[[\da-f:]+\])(:\d{1,5})?$/i;

export const hostSchema = z
  .string()
  .max(LONGEST_ADDRESS)
  .regex(HOST, 'name one host, as in cdn.example.com or localhost:8080');

/** The host that a user has named, by itself or in an address. */
export function hostIn(text: string): string | undefined {
  return hostSchema.safeParse(text.replace(/^(?:http|ws)s?:\/\/([^/]*).*$/i, '$1')).data;
}

export const addressSchema = z
  .string()
  .max(LONGEST_ADDRESS)
  .refine(
    (text) => /^(https?:)?\/\/[^/]/i.test(text) && URL.canParse(text, 'https://localhost'),
    'this must be an address that starts with https:// or http://',
  );

const packageSearchSchema = z.object({
  /** Those whose `node_modules` are looked in, the nearest first. */
  folders: z.array(z.string()),
  /** A package that really lies outside this folder is not used. */
  within: z.string().optional(),
});
export type PackageSearch = z.infer<typeof packageSearchSchema>;

/** What a game may have from beyond its own origin, short of the whole network. */
export const outsideRulesSchema = z.object({
  /** Files by the addresses that they answer. A folder answers all addresses under its own. */
  serve: z.record(addressSchema, z.string()).optional(),
  allowHosts: z.array(hostSchema).optional(),
  packages: packageSearchSchema.optional(),
});
export type OutsideRules = z.infer<typeof outsideRulesSchema>;
