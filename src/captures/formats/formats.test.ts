import { describe, expect, test } from 'vitest';
import { FRAMES_MS, framesOf, read, sample } from '../fixtures/samples.ts';

const warningsOf = (text) => read(text).streams[0].warnings.join();
const repeat = (values, times) => Array(times).fill(values).flat();

describe('PresentMon', () => {
  test('keeps work beside its frame, and unknown work as NaN', () => {
    const [game] = read(sample('presentmon-2.5.csv').replace(',16.5120,', ',NA,')).streams;
    expect([...game.cpuBusyMs.subarray(0, 2)]).toEqual([14.667, 15.104]);
    expect([...game.gpuBusyMs.subarray(0, 2)]).toEqual([Number.NaN, 5.25]);
  });

  test('has no work where none was recorded', () => {
    const [game] = read(sample('presentmon-1.csv')).streams;
    expect(game).toMatchObject({ cpuBusyMs: null, gpuBusyMs: null });
  });

  test('keeps the swap chains of one process apart', () => {
    const { streams } = read(sample('presentmon-2.1.csv').replace('0x1F0', '0x0'));
    expect(streams.map((stream) => stream.frameTimesMs.length)).toEqual([11, 1]);
  });

  test("allows bare commas in OCAT's notes on the hardware", () => {
    expect(framesOf(read(sample('ocat.csv').replaceAll('"', '')))).toEqual(FRAMES_MS);
  });

  test.each([
    ['its frame type', 'FrameType,MsBetweenPresents\nApplication,8\nIntel XeSS-FG,8\n'],
    ['its multiplier', 'Frame Gen Multiplier,MsBetweenPresents\n2,8\n2,8\n'],
    ['its bursts', `MsBetweenPresents\n${repeat([33, 0.4], 20).join('\n')}\n`],
  ])('warns of frame generation, known by %s', (_, text) => {
    expect(warningsOf(text)).toContain('record again with frame generation off');
  });

  test.each([
    ['before', ['AMD AFMF', 'Application']],
    ['after', ['Application', 'AMD AFMF']],
    ['three at a time', ['Intel XeSS-FG', 'Intel XeSS-FG', 'Intel XeSS-FG', 'Application']],
  ])('counts a present once when generated frames repeat it %s', (_, types) => {
    const rows = [20, 20, 30].flatMap((ms, index) =>
      types.map((type) => `${type},${index * 20},${ms},${type === 'Application' ? 5 : 'NA'}\n`),
    );
    const { streams, skipped } = read(
      `FrameType,TimeInMs,MsBetweenPresents,MsCPUBusy\n${rows.join('')}`,
    );
    expect([...streams[0].frameTimesMs]).toEqual([20, 20, 30]);
    expect([...streams[0].cpuBusyMs]).toEqual([5, 5, 5]);
    expect(streams[0].warnings).toEqual([expect.stringContaining('are left out')]);
    expect(skipped).toEqual([]);
  });

  test('does not take generated frames with no time of their own for damage', () => {
    const rows = 'AMD AFMF,0,0\nAMD AFMF,NA,NA\nApplication,20,5\n'.repeat(3);
    const capture = read(`FrameType,FrameTime,CPUBusy\n${rows}`);
    expect([framesOf(capture), capture.skipped]).toEqual([[20, 20, 20], []]);
  });

  test('keeps generated frames that have presents of their own', () => {
    const text = 'FrameType,TimeInMs,MsBetweenPresents\nIntel XeSS-FG,8,8\nApplication,16,8\n';
    expect(framesOf(read(text))).toEqual([8, 8]);
  });

  test('does not take hitches for frame generation', () => {
    const frames = repeat([...repeat([8], 9), 200], 20);
    expect(warningsOf(`MsBetweenPresents\n${frames.join('\n')}\n`)).toBe('');
  });
});

describe('CapFrameX JSON', () => {
  const json = sample('capframex.json');

  test('offers each run, and drops work that is null or all zero', () => {
    const [second, first] = read(json).streams;
    expect([...first.frameTimesMs]).toEqual([20, 20.5, 21]);
    expect(first).toMatchObject({ process: 'game.exe', cpuBusyMs: null, gpuBusyMs: null });
    expect([...second.gpuBusyMs.subarray(0, 2)]).toEqual([Number.NaN, 5.25]);
  });

  test('skips a frame that is NaN, along with its work', () => {
    const capture = read(json.replace('16.667', '"NaN"'));
    expect(capture.skipped).toMatchObject([{ count: 1, lines: [9] }]);
    expect([...capture.streams[0].gpuBusyMs]).toEqual(repeat([5.25], 11));
  });

  test('reads the bare NaN and the last comma that some writers leave', () => {
    const capture = read('{"Runs":[{"CaptureData":{"MsBetweenPresents":[16,NaN,"17",18,]}}]}');
    expect(framesOf(capture)).toEqual([16, 17, 18]);
    expect(capture.skipped).toMatchObject([{ count: 1 }]);
  });

  test('reads one line of several megabytes, with Info after the runs', () => {
    const frames = repeat(FRAMES_MS, 20_000);
    const CaptureData = { TimeInSeconds: frames, MsBetweenPresents: frames };
    const capture = read(JSON.stringify({ Runs: [{ CaptureData }], Info: { ProcessName: 'é' } }));
    expect(capture.streams[0].process).toBe('é');
    expect(capture.streams[0].frameTimesMs.join()).toBe(frames.join());
  });

  test.each([
    ['a cut', json.slice(0, json.indexOf('33.381')), 'line 9: the JSON is cut off'],
    ['a missing comma', json.replace('20,', '20'), 'line 5: the JSON is damaged at "20.5'],
    ['text after the end', `${json}x`, 'damaged at its end'],
    ['endless nesting', `{"Runs":${'['.repeat(100_000)}`, 'nested too deeply'],
  ])('names %s', (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('MangoHud', () => {
  const log = (frames, stepMs = (ms, _index) => ms) => {
    let nowMs = 0;
    const rows = frames.map((ms, index) => {
      nowMs += stepMs(ms, index);
      return `${1000 / ms},${ms},${Math.round(nowMs * 1e6)}\n`;
    });
    return `fps,frametime,elapsed\n${rows.join('')}`;
  };

  test('sees sampling even when frames last about as long as the interval', () => {
    const frames = repeat([92, 108, 95, 105], 10);
    expect(read(log(frames, () => 100)).notReplayable).not.toBeNull();
    expect(read(log(frames)).notReplayable).toBeNull();
  });

  test('does not take a pause or a jittery clock for sampling', () => {
    const frames = repeat([16.7], 40);
    expect(read(log(frames, (ms, row) => (row === 20 ? 5000 : ms))).notReplayable).toBeNull();
    expect(read(log(frames, (ms, row) => ms + (row % 2 ? 2 : -2))).notReplayable).toBeNull();
  });

  test('skips an uptime logged as a frame, but keeps a real stall', () => {
    const capture = read(log([16, 16, 600_000, 16, 20_000], (ms) => (ms > 20_000 ? 16 : ms)));
    expect(framesOf(capture)).toEqual([16, 16, 16, 20_000]);
    expect(capture.skipped).toMatchObject([{ count: 1, lines: [4] }]);
  });

  test('refuses a log from before frame times, and one in an unknown unit', () => {
    expect(() => read('fps,cpu_load,elapsed\n60,20,100\n')).toThrow('has no frame times');
    expect(() => read('fps,frametime\n60,0.0167\n')).toThrow('frametime and fps do not agree');
  });
});

describe('FRAPS', () => {
  test('does not turn a missing row into a hitch', () => {
    const capture = read('Frame, Time (ms)\n1,0\n2,16\n4,48\n5,65\n');
    expect(framesOf(capture)).toEqual([16, 17]);
    expect(capture.skipped).toMatchObject([{ count: 1, lines: [4] }]);
  });

  test('refuses a clock that goes backwards', () => {
    expect(() => read('Frame, Time (ms)\n1,0\n2,16\n3,9\n')).toThrow('line 4: the time goes back');
  });

  test('reads durations under the same header as durations', () => {
    expect(framesOf(read('Frame,Time (ms)\n1,16\n2,17\n3,16\n4,16\n'))).toEqual([16, 17, 16, 16]);
  });
});

describe('Afterburner', () => {
  const log = sample('afterburner.hml');

  test('follows the sensors of each session in the file', () => {
    const later = '02, today, Frametime, Power\n80, today, 20.000, 150.000\n';
    expect(framesOf(read(log + later))).toEqual([...FRAMES_MS, 20]);
  });

  test('says so when the record codes are not in the first column', () => {
    const reversed = log.replace(/^(02|80),.*/gm, (line) => line.split(',').reverse().join());
    expect(() => read(reversed)).toThrow('line 7: the row has no record code');
  });

  test('refuses a log without frame times', () => {
    expect(() => read(log.replace('Frametime', 'Power'))).toThrow('no Frametime sensor');
  });
});

describe('a plain column', () => {
  test('may have any title, and units on its values', () => {
    expect(framesOf(read('My laptop\n16.7 ms\n17ms\n'))).toEqual([16.7, 17]);
  });

  test('counts a missing first value as skipped, not as a title', () => {
    expect(read('#N/A\n16\n17\n').skipped).toMatchObject([{ count: 1, lines: [1] }]);
  });

  test.each([
    ['timestamps', Array.from({ length: 20 }, (_, index) => 16 * (index + 1))],
    ['seconds', [0.0167, 0.0166]],
    ['microseconds', [16_667, 16_512]],
  ])('is refused when its values look like %s', (kind, values) => {
    expect(() => read(values.join('\n'))).toThrow(kind);
  });

  test.each([
    'Frame time (s)\n0.1\n0.104\n',
    'seconds\n0.1\n0.104\n',
    'frame,frame_time_us\n1,100000\n2,104000\n',
    'frame_times\n100\n104\n',
    'Level 1, for 60 seconds\n100\n104\n',
  ])('takes its unit from its heading: %j', (text) => {
    expect(framesOf(read(text))).toEqual([100, 104]);
  });

  test.each([
    ['1,16\n2,17\n3,16\n', 'line 1: "1,16" could be one number or two columns'],
    ['a,b\n5,16\n9,17\n', 'line 2: "5,16" could be one number or two columns'],
    ['Frame rate\n60\n', 'line 1: the column is headed "Frame rate"'],
    ['frame_time_ms\n0.1\n0.1\n', '10,000 FPS in milliseconds, or 10 FPS in seconds'],
    ['dt_ms,frametime\n16,17\n', 'could each be the frame times'],
  ])('is not guessed from %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
