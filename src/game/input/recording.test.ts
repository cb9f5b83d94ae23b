import { describe, expect, it } from 'vitest';
import { InputRecording } from './recording.ts';
import { MAX_INPUT_EVENTS, MAX_SECONDS } from './script.ts';

const press = (atMs, key = 'Space') => JSON.stringify({ atMs, type: 'keydown', key });

describe('a recording of input', () => {
  it('says when it has run out of time, and keeps what came before', () => {
    const recording = new InputRecording();
    recording.add(press(MAX_SECONDS * 1000));
    expect(recording.ended.aborted).toBe(false);
    recording.add(press(MAX_SECONDS * 1000 + 1));
    expect(recording.ended.reason).toBe('it reached the limit of 120 s');
    expect(recording.events).toHaveLength(1);
  });

  it('says when it is full', () => {
    const recording = new InputRecording();
    for (let atMs = 0; atMs < MAX_INPUT_EVENTS + 10; atMs++) recording.add(press(atMs));
    expect(recording.ended.reason).toBe('it reached the limit of 5000 events');
    expect(recording.events).toHaveLength(MAX_INPUT_EVENTS);
  });

  it('ends at a new page, but not at one that came before any input', () => {
    const recording = new InputRecording();
    recording.notePageLoad();
    recording.add(press(500));
    recording.notePageLoad();
    recording.add(press(20));
    expect(recording.ended.reason).toBe('the game loaded a new page');
    expect(recording.events.map(({ atMs }) => atMs)).toEqual([500]);
  });

  it('passes over what cannot be replayed, and goes on', () => {
    const recording = new InputRecording();
    for (const report of [press(1, 'NoSuchKey'), 'null', '{', press(2)]) recording.add(report);
    expect(recording.ended.aborted).toBe(false);
    expect(recording.events).toHaveLength(1);
  });
});
