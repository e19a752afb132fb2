import { signal as value } from '@preact/signals';
import type { Hint } from '../../bots/hint.ts';
import type { Choice, Direction, Motif, Move } from '../../rules/index.ts';
import { line, type Key, type Line } from '../../text/line.ts';
import type { Pupil } from '../session/pupils.ts';
import { abortable, Clock } from './clock.ts';
import type { Environment } from './environment.ts';
import { HURRIED, TEMPO } from './pace.ts';
import type { Scene } from './scene.ts';

/** The one thing that a child is asked to do now. */
export type Task =
  | { readonly kind: 'flip' }
  | {
      readonly kind: 'roll';
      readonly mayStay: boolean;
      readonly guided: boolean;
      /** At the first level, the dice that the one button holds. */
      readonly only?: Choice;
    }
  | { readonly kind: 'number'; readonly misses: number; readonly right: number }
  | { readonly kind: 'hop' | 'land'; readonly from: number; readonly steps: number }
  | {
      readonly kind: 'count';
      readonly from: number;
      readonly direction: Direction | null;
      readonly done: number;
    }
  | { readonly kind: 'turn'; readonly card: number }
  | {
      readonly kind: 'twin';
      readonly card: number;
      readonly motif: Motif;
      readonly wiggle: boolean;
    }
  | { readonly kind: 'end' };

/** Whether the task is a decision in the race, which has a hint. */
export const isChoice = (task: Task | null): boolean =>
  task?.kind === 'roll' ? !task.only : ['hop', 'count', 'land'].includes(task?.kind ?? '');

export interface Showing {
  readonly scene: Scene;
  readonly task: Task | null;
  /** Whether the paw points at what can be tapped. */
  readonly pointing: boolean;
  /** The advice given for this task. */
  readonly hint: Hint | null;
  /** Whether events are being acted out. */
  readonly acting: boolean;
  readonly tempo: number;
  readonly caption: readonly Line[];
  /** A line that stands before the caption until the next event. After a near miss, a player shrugs. */
  readonly remark: { readonly line: Line; readonly shrugging?: number } | null;
  /** At the picnic, how many of each player's carrots are in their row. */
  readonly laid: readonly number[] | null;
  /** The latest things that happened, for screen readers. */
  readonly log: readonly { readonly id: number; readonly lines: readonly Line[] }[];
}

const LOG_LENGTH = 8;

/** What the game screen shows and says at this moment, and the clock that moves it on. */
export class Stage {
  readonly env: Environment;
  readonly clock: Clock;
  readonly showing;
  /** The answer that has just been taken. Apart from the rest, so that it can be shown by itself and at once. */
  readonly taken = value<Move | null>(null);
  /** How often each line has been said. */
  readonly #variants = new Map<Key, number>();
  #entries = 0;
  #hurried = false;
  /** Whether a rabbit of this device is acting. Such steps are the child's, and never hurried. */
  #own = true;
  #endWait: (() => void) | null = null;

  constructor(scene: Scene, env: Environment, clock = new Clock()) {
    this.env = env;
    this.clock = clock;
    this.showing = value<Showing>({
      scene,
      task: null,
      pointing: false,
      hint: null,
      acting: false,
      tempo: TEMPO[env.pace],
      caption: [],
      remark: null,
      laid: null,
      log: [],
    });
  }

  get now(): Showing {
    return this.showing.peek();
  }

  get scene(): Scene {
    return this.now.scene;
  }

  /** The child whose step it is. */
  get pupil(): Pupil | undefined {
    return this.env.pupil(this.scene.turn ?? 0);
  }

  /** A hurried turn is too quick for words. */
  get #isRushing(): boolean {
    return this.#hurried && !this.#own;
  }

  change(change: Partial<Showing>): void {
    const tempo = TEMPO[this.env.pace] * (this.#isRushing ? HURRIED : 1);
    this.showing.value = { ...this.now, ...change, tempo };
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
    if (!this.#hurried) this.env.hush();
    this.#hurried = true;
    this.change({});
    this.#endWait?.();
  }

  wait(time: number, signal: AbortSignal): Promise<void> {
    const { tempo } = this.now;
    return abortable(signal, (resolve) => {
      this.#endWait = resolve;
      if (tempo === 0) resolve();
      else this.clock.after(time * tempo, resolve, signal);
    });
  }

  /** Captions, speaks and logs. Each line takes its next wording. */
  say(lines: readonly Line[], now = false): void {
    const caption = lines.map((said) => this.#nextVariant(said));
    this.change({ caption });
    this.repeat(now);
    this.log(...caption);
  }

  /** Says a line that stays on show while the next player is asked. */
  remark(said: Line, shrugging?: number): void {
    const line = this.#nextVariant(said);
    this.change({ remark: { line, shrugging } });
    if (!this.#isRushing) this.env.speak([line], false);
    this.log(line);
  }

  #nextVariant(said: Line): Line {
    const variant = this.#variants.get(said.id) ?? 0;
    this.#variants.set(said.id, variant + 1);
    return { ...said, variant };
  }

  /** Keeps the caption true, where there is nothing to say aloud. */
  caption(...caption: Line[]): void {
    this.change({ caption });
  }

  repeat(now: boolean): void {
    if (!this.#isRushing) this.env.speak(this.now.caption, now);
  }

  /** Says a number and shows its step together, then leaves `time` for the step and all of the word. */
  async count(n: number, step: () => void, time: number, signal: AbortSignal): Promise<void> {
    const silent = this.#isRushing || this.now.tempo === 0;
    const progress = silent ? null : this.env.count(line('number', { n }));
    const until = (heard: Promise<void>): Promise<void> =>
      abortable(signal, (resolve) => void heard.then(resolve));
    if (progress) await until(progress.started);
    step();
    await this.wait(time, signal);
    if (progress) await until(progress.ended);
  }

  log(...lines: Line[]): void {
    this.change({ log: [...this.now.log, { id: this.#entries++, lines }].slice(-LOG_LENGTH) });
  }
}
