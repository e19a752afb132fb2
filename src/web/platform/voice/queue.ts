import type { Wording } from '../../../text/text.ts';

/** A child who taps faster than the voice counts is never more than a roll ahead of it. */
const MOST_WAITING = 6;

export interface Speech extends Wording {
  /** No other line cuts a number off. */
  readonly isNumber?: boolean;
}

/** Whether a line was spoken to its end, was lost on the way, or is left to the next engine. */
export type Outcome = 'heard' | 'lost' | 'unable';

export interface Listener {
  readonly onStart: () => void;
  readonly onEnd: (outcome: Outcome) => void;
}

/** Something that can speak. It must end every line within a bounded time. */
export interface Engine {
  /** Returns how to stop the line. */
  speak(speech: Speech, listener: Listener): () => void;
}

/** Both always resolve. */
export interface Progress {
  readonly started: Promise<void>;
  readonly ended: Promise<void>;
}

interface Entry extends Speech {
  readonly onStart?: () => void;
  readonly onEnd?: (isHeard: boolean) => void;
}

/** Speaks one line at a time, each with the first engine that is able to. */
export class VoiceQueue {
  readonly #engines: () => readonly Engine[];
  #current: { entry: Entry; stop?: () => void } | null = null;
  #waiting: Entry[] = [];
  readonly #onSilence: (() => void)[] = [];

  constructor(engines: () => readonly Engine[]) {
    this.#engines = engines;
  }

  /** Takes the place of any line that waits: that one would be about a step that is past. */
  say(wording: Wording | null, now: boolean, onHeard?: () => void): void {
    const onEnd = (isHeard: boolean): void => void (isHeard && onHeard?.());
    this.#add(wording && { ...wording, onEnd }, now);
  }

  /** Says a number, whole, after any numbers before it. */
  count(number: Wording): Progress {
    const [started, onStart] = deferred();
    const [ended, onEnd] = deferred();
    if (this.#waiting.length >= MOST_WAITING) finish(this.#waiting.shift());
    this.#add({ ...number, isNumber: true, onStart, onEnd }, true);
    return { started, ended };
  }

  hush(): void {
    for (const entry of this.#waiting.splice(0)) finish(entry);
    this.#moveOn();
  }

  whenSilent(): Promise<void> {
    return new Promise((resolve) => (this.#current ? this.#onSilence.push(resolve) : resolve()));
  }

  #add(entry: Entry | null, now: boolean): void {
    this.#waiting = [
      ...this.#waiting.filter(({ isNumber }) => isNumber),
      ...(entry ? [entry] : []),
    ];
    if (!this.#current || (now && !this.#current.entry.isNumber)) this.#moveOn();
  }

  #moveOn(isHeard = false): void {
    const past = this.#current;
    this.#current = null;
    past?.stop?.();
    finish(past?.entry, isHeard);
    const next = this.#waiting.shift();
    if (next) this.#begin(next, this.#engines());
    else for (const resolve of this.#onSilence.splice(0)) resolve();
  }

  #begin(entry: Entry, [engine, ...others]: readonly Engine[]): void {
    const current: { entry: Entry; stop?: () => void } = (this.#current = { entry });
    if (!engine) return this.#moveOn();
    current.stop = engine.speak(entry, {
      onStart: () => entry.onStart?.(),
      onEnd: (outcome) => {
        if (this.#current !== current) return;
        if (outcome === 'unable') this.#begin(entry, others);
        else this.#moveOn(outcome === 'heard');
      },
    });
  }
}

function finish(entry: Entry | undefined, isHeard = false): void {
  entry?.onStart?.();
  entry?.onEnd?.(isHeard);
}

function deferred(): [Promise<void>, () => void] {
  let settle = (): void => undefined;
  return [new Promise((resolve) => (settle = resolve)), () => settle()];
}
