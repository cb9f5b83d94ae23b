import { batch } from '@preact/signals';
import { z } from 'zod';
import type { KeptStorage } from '../../bridge/kept.ts';
import { isSame } from '../../common/is-same.ts';
import { planSchema, recordingSchema } from '../../lab/files/experiment-file.ts';
import { recordedPc } from '../../lab/recorded.ts';
import { Kept } from '../platform/kept.ts';
import { chosen, TABS } from './state.ts';

// Three files, so that changing a lane does not write a million frame times again.
const EXPERIMENT = {
  name: 'experiment',
  label: 'your last experiment',
  version: 1,
  schema: planSchema.extend({ focusId: z.string(), tab: z.enum(TABS) }),
};

const RECORDINGS = {
  name: 'recorded-pcs',
  label: 'your recorded PCs',
  version: 1,
  schema: z.array(recordingSchema),
};

const streamSchema = z.object({
  id: z.int(),
  label: z.string(),
  process: z.string().nullable(),
  compositor: z.boolean(),
  frameTimesMs: recordingSchema.shape.frameTimesMs,
  warnings: z.array(z.string()),
});

/** As much of a capture as the Capture tab shows. */
const CAPTURE = {
  name: 'capture',
  label: 'your last capture',
  version: 1,
  schema: z.object({
    fileName: z.string(),
    format: z.string(),
    formatName: z.string(),
    streams: z.array(streamSchema).min(1),
    notReplayable: z.object({ reason: z.string(), remedy: z.string() }).nullable(),
    skipped: z.array(z.object({ cause: z.string(), count: z.int(), lines: z.array(z.int()) })),
  }),
};

let keeping: Promise<unknown> | undefined;

/** Brings back what was set up at the last launch, and keeps it for the next. Await it before an edit. */
export async function keepComparison(storage?: KeptStorage): Promise<void> {
  keeping ??= Promise.all([
    followExperiment(storage),
    followRecordings(storage),
    followCapture(storage),
  ]);
  await keeping;
}

function followExperiment(storage?: KeptStorage): Promise<void> {
  return new Kept(EXPERIMENT, storage).follow(
    ({ lanes, focusId, tab, ...conditions }, isFromOtherTab) =>
      batch(() => {
        // What is the same stays, with its results and its steps to undo.
        if (!isSame(conditions, chosen.conditions.peek())) chosen.conditions.value = conditions;
        if (!isSame(lanes, chosen.lanes.peek())) chosen.lanes.value = lanes;
        if (isFromOtherTab) return;
        chosen.focusId.value = focusId;
        chosen.tab.value = tab;
      }),
    () => ({
      ...chosen.conditions.value,
      lanes: chosen.lanes.value,
      focusId: chosen.focusId.value,
      tab: chosen.tab.value,
    }),
  );
}

function followRecordings(storage?: KeptStorage): Promise<void> {
  return new Kept(RECORDINGS, storage).follow(
    (saved) => {
      chosen.recordings.value = saved.map(({ id, name, frameTimesMs }) =>
        recordedPc(id, name, Float64Array.from(frameTimesMs)),
      );
    },
    () =>
      chosen.recordings.value.map(({ id, name, frameTimesMs = [] }) => ({
        id,
        name,
        frameTimesMs: [...frameTimesMs],
      })),
  );
}

function followCapture(storage?: KeptStorage): Promise<void> {
  return new Kept(CAPTURE, storage).follow(
    (saved) => {
      const streams = saved.streams.map((stream) => ({
        ...stream,
        frameTimesMs: Float64Array.from(stream.frameTimesMs),
        cpuBusyMs: null,
        gpuBusyMs: null,
      }));
      chosen.capture.value = { ...saved, streams };
    },
    () => {
      const capture = chosen.capture.value;
      const streams = capture?.streams.map(({ cpuBusyMs: _cpu, gpuBusyMs: _gpu, ...stream }) => ({
        ...stream,
        frameTimesMs: [...stream.frameTimesMs],
      }));
      return capture && streams && { ...capture, streams };
    },
  );
}
