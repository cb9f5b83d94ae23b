import { InvalidArgumentError } from 'commander';

export type ArgumentRange = readonly [min: number, max: number];

/** Makes a parser for an option that takes a number. */
export function numberIn([min, max]: ArgumentRange, whole?: 'whole'): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(
      `It must be a ${whole ? 'whole number' : 'number'} from ${min} to ${max}.`,
    );
  };
}

/** As `numberIn`, for an option that may be given more than once. */
export function numbersIn(range: ArgumentRange): (text: string, earlier?: number[]) => number[] {
  return (text, earlier = []) => [...earlier, numberIn(range)(text)];
}

/** For an option that may be given more than once. */
export function collect(value: string, earlier: string[] = []): string[] {
  if (value.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return [...earlier, value];
}
