import type { Rabbit } from '../../../rules/index.ts';
import type { Line, Text } from '../../../text/text.ts';
import type { Scene } from '../../board/scene.ts';
import type { Sound } from '../device/sounds.ts';
import { Store } from '../store.ts';
import type { Ask } from './ask.ts';
import { HURRIED, TEMPO, type Pace } from './pace.ts';
import { Timers } from './timers.ts';

export type Lesson = keyof Text['teach'];

/** The device and its settings, as the director needs them. */
export interface Surroundings {
  readonly text: Text;
  readonly pace: Pace;
  readonly hasVoice: boolean;
  countsAlone(rabbit: Rabbit): boolean;
  hasLearned(lesson: Lesson): boolean;
  learn(lesson: Lesson): void;
  /** `now` cuts off what is being said; otherwise the line follows it. */
  speak(line: string, now: boolean): void;
  play(sound: Sound, count?: number): void;
}

/** Picks the words, so that a caption follows a change of language. */
export type Words = (text: Text) => Line;

export interface Caption {
  readonly words: Words;
  /** Which of the line's variants is used. */
  readonly take: number;
}

export interface Showing {
  readonly scene: Scene;
  readonly ask: Ask | null;
  /** Whether the ask's tap guard has passed. */
  readonly armed: boolean;
  /** Whether the paw points at what can be tapped. */
  readonly pointing: boolean;
  /** Whether events are being acted out. */
  readonly acting: boolean;
  readonly tempo: number;
  readonly caption: Caption;
  /** The latest things that happened, for screen readers. */
  readonly log: readonly { readonly id: number; readonly line: string }[];
}

const LOG_LENGTH = 8;

export function wordsOf({ words, take }: Caption, text: Text): string {
  const line = words(text);
  return typeof line === 'string' ? line : line[take % line.length];
}

/** What the game screen shows and says at this moment, and the clock that moves it on. */
export class Stage extends Store<Showing> {
  readonly around: Surroundings;
  readonly timers = new Timers();
  /** How often each line has been said, by its first variant. */
  readonly #takes = new Map<string, number>();
  #entries = 0;
  #hurried = false;
  /** Whether a rabbit of this device is acting. Such steps are the child's, and never hurried. */
  #own = true;
  #endWait: (() => void) | null = null;

  constructor(scene: Scene, around: Surroundings) {
    super({
      scene,
      ask: null,
      armed: false,
      pointing: false,
      acting: false,
      tempo: TEMPO[around.pace],
      caption: { words: () => '', take: 0 },
      log: [],
    });
    this.around = around;
  }

  get scene(): Scene {
    return this.value.scene;
  }

  change(change: Partial<Showing>): void {
    const hurry = this.#hurried && !this.#own ? HURRIED : 1;
    this.set({ ...this.value, ...change, tempo: TEMPO[this.around.pace] * hurry });
  }

  show(change: Partial<Scene>): void {
    this.change({ scene: { ...this.scene, ...change } });
  }

  /** Says whose step comes next. A hurry ends when it is a child of this device again. */
  begin(own: boolean): void {
    this.#own = own;
    if (own) this.#hurried = false;
    this.change({});
  }

  hurry(): void {
    if (this.#own) return;
    this.#hurried = true;
    this.change({});
    this.#endWait?.();
  }

  /** Never resolves if the stage is cut meanwhile, so whatever waited simply stops there. */
  wait(time: number): Promise<void> {
    const { tempo } = this.value;
    if (tempo === 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.#endWait = resolve;
      this.timers.after(time * tempo, resolve);
    });
  }

  cut(): void {
    this.timers.clear();
    this.#endWait = null;
  }

  /** Captions, speaks and logs a line. */
  say(words: Words, now = false): void {
    const first = wordsOf({ words, take: 0 }, this.around.text);
    const take = this.#takes.get(first) ?? 0;
    this.#takes.set(first, take + 1);
    this.change({ caption: { words, take } });
    this.repeat(now);
    this.log(wordsOf(this.value.caption, this.around.text));
  }

  repeat(now: boolean): void {
    this.speak(wordsOf(this.value.caption, this.around.text), now);
  }

  /** A hurried turn is too quick for words. */
  speak(line: string, now: boolean): void {
    if (this.#own || !this.#hurried) this.around.speak(line, now);
  }

  log(line: string): void {
    this.change({ log: [...this.value.log, { id: this.#entries++, line }].slice(-LOG_LENGTH) });
  }
}
