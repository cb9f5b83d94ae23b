import type { Devtools } from './devtools.ts';

/** Gives the value of an expression in a page, once it has settled, or throws what the page threw. */
export async function evaluate(devtools: Devtools, expression: string): Promise<unknown> {
  const request = { expression, awaitPromise: true, returnByValue: true };
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', request);
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
  return result.value;
}
