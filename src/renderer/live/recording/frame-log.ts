import { z } from 'zod';
import { writeRecording } from '../../../captures/formats/recording.ts';
import { sum } from '../../../common/statistics.ts';

/** Over four hours at 60 FPS. */
export const MAX_FRAMES = 1_000_000;
/** A reader looks for a file's header only among its first lines. */
const MOST_LISTED_PARTS = 20;

/** What was running, such as `{ model: 'fixed', pacer: 'eco' }`. */
export type RunLabel = Record<string, string>;

/** The frames from `first`, counted from 0, until the next part. */
export const partSchema = z.object({
  first: z.int().min(0),
  label: z.record(z.string(), z.string()),
});
export type LogPart = z.infer<typeof partSchema>;

/** Frame times, and what was running while each was drawn. */
export class FrameLog {
  readonly frameTimesMs: number[];
  readonly parts: LogPart[];
  durationMs: number;

  constructor(frameTimesMs: number[] = [], parts: LogPart[] = []) {
    this.frameTimesMs = frameTimesMs;
    this.parts = parts;
    this.durationMs = sum(frameTimesMs);
  }

  /** Give it the same `label` object for as long as nothing changes, which spares comparing them. */
  add(frameTimeMs: number, label: RunLabel): void {
    const last = this.parts.at(-1);
    if (last?.label !== label) {
      if (last && JSON.stringify(last.label) === JSON.stringify(label)) last.label = label;
      else this.parts.push({ first: this.frameTimesMs.length, label });
    }
    this.frameTimesMs.push(frameTimeMs);
    this.durationMs += frameTimeMs;
  }

  /** The file. Its notes name all that ran, and the frames of each if that changed. */
  write(): string {
    const { parts, frameTimesMs } = this;
    const valuesOf = (name: string): unknown[] => [
      ...new Set(parts.map(({ label }) => label[name])),
    ];
    const names = Object.keys(parts[0]?.label ?? {});
    const changed = names.filter((name) => valuesOf(name).length > 1);
    const about = names.map((name) => [name, valuesOf(name).join(' / ')]);
    if (changed.length > 0) {
      for (const [index, { first, label }] of parts.slice(0, MOST_LISTED_PARTS).entries()) {
        const last = parts[index + 1]?.first ?? frameTimesMs.length;
        const text = changed.map((name) => `${name} ${label[name]}`).join(' + ');
        about.push([`frames ${first + 1} to ${last}`, text]);
      }
    }
    const unlisted = parts.length - MOST_LISTED_PARTS;
    if (unlisted > 0) about.push(['later changes that are not listed', `${unlisted}`]);
    return writeRecording(frameTimesMs, Object.fromEntries(about));
  }
}
