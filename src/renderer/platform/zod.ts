// The build puts this file in the place of 'zod', in the page and in its workers. Zod would try
// `new Function` as its first schema is made, and the content security policy forbids that.
import { config } from 'zod/v4/core';

config({ jitless: true });

export * from 'zod/v4';
