import {
  type InputEvent,
  type InputScript,
  inputEventSchema,
  MAX_INPUT_EVENTS,
  MAX_SECONDS,
} from './script.ts';

export interface RecordedInput {
  input: InputScript;
  /** Why it ended before the player did, in words that can follow "because". */
  cutShort?: string | undefined;
}

/** Takes what a player does, for as long as a check could replay it. */
export class InputRecording {
  readonly events: InputEvent[] = [];
  readonly #end = new AbortController();

  /** Aborts once the recording takes no more. Its reason can follow "because". */
  get ended(): AbortSignal {
    return this.#end.signal;
  }

  /** Takes an event as the page reports it, in JSON. */
  add(report: string): void {
    if (this.ended.aborted) return;
    const reported = parseJson(report);
    if (Number(reported?.atMs) > MAX_SECONDS * 1000) {
      this.#end.abort(`it reached the limit of ${MAX_SECONDS} s`);
    }
    // Some keys cannot be replayed.
    const event = inputEventSchema.safeParse(reported).data;
    if (event && this.events.push(event) === MAX_INPUT_EVENTS) {
      this.#end.abort(`it reached the limit of ${MAX_INPUT_EVENTS} events`);
    }
  }

  /** A new page's time starts again, so its input cannot follow the old one's. */
  notePageLoad(): void {
    if (this.events.length > 0) this.#end.abort('the game loaded a new page');
  }
}

/** The game can call the same function as our page script, with anything. */
function parseJson(text: string): { atMs?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
