import type { Choice } from '../../rules/index.ts';
import type { Line } from '../../text/line.ts';
import type { Lesson } from '../profile/settings.ts';
import { abortable, CALLED_OFF, Clock } from './clock.ts';
import { GUARDS, PATIENCE } from './pace.ts';
import type { Ask, Stage } from './stage.ts';

/** A card is answered by its number. */
export type Answer = Choice | number;

export interface Question<Result> {
  readonly ask: Ask;
  readonly prompt: readonly Line[];
  /** The prompt is shown but not said, as the child is already at it. */
  readonly quiet?: boolean;
  /** Said in the prompt's place, with the paw pointing, until the rule has been used once. */
  readonly lesson?: readonly [Lesson, ...Line[]];
  readonly guard?: number;
  /** What an answer means; `undefined` keeps the question open. */
  readonly accept: (answer: Answer) => Result | undefined;
  /** When the ask gives way to a more helpful one. */
  readonly help?: readonly [number, Ask];
  /** When and how the question answers itself. */
  readonly timeout?: readonly [number, Result];
}

interface Open {
  readonly answer: (answer: Answer) => void;
  readonly giveUp: () => void;
  readonly guard: number;
  patient: boolean;
}

const REMINDERS = 2;

/** Puts one question at a time to the child, and keeps taps meant for the last one away from it. */
export class Asker {
  readonly #stage: Stage;
  /** A clock of its own, since the guard runs on while a menu is open. */
  readonly #guardClock: Clock;
  #guard = new AbortController();
  #open: Open | null = null;

  constructor(stage: Stage, guardClock = new Clock()) {
    this.#stage = stage;
    this.#guardClock = guardClock;
  }

  async ask<Result>(question: Question<Result>, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const stage = this.#stage;
    const { device } = stage;
    const { ask, accept, help, timeout } = question;
    const [lesson, ...teaching] = question.lesson ?? [];
    const { pupil } = stage;
    const teaches = lesson !== undefined && pupil?.hasLearned(lesson) === false;
    const guard = device.pace === 'quick' ? 0 : (question.guard ?? GUARDS.step);
    const life = new AbortController();
    const after = (delay: number, run: () => void): void =>
      stage.clock.after(delay, run, life.signal);
    const close = (): void => {
      signal.removeEventListener('abort', close);
      life.abort(CALLED_OFF);
      this.#guard.abort(CALLED_OFF);
      this.#open = null;
      stage.taken.value = null;
      stage.change({ ask: null, armed: false, pointing: false, hint: null });
    };
    signal.addEventListener('abort', close);

    stage.begin(true);
    stage.change({ ask, armed: guard === 0, pointing: teaches });
    // A lesson needs the whole caption.
    if (teaches) stage.change({ miss: null });
    if (question.quiet) stage.caption(...question.prompt);
    else stage.say(teaches ? teaching : question.prompt);
    if (ask.kind !== 'end') this.#remind(REMINDERS, life.signal);
    if (!device.hasVoice) after(PATIENCE.silentIdle, () => stage.change({ pointing: true }));
    if (help) after(help[0], () => stage.change({ ask: help[1] }));

    return abortable(signal, (resolve) => {
      const settle = (result: Result): void => {
        resolve(result);
        close();
      };
      const answer = (given: Answer): void => {
        const result = accept(given);
        if (result === undefined) return;
        this.#open = null;
        life.abort(CALLED_OFF);
        // On a slow tablet the next step takes some frames to draw, so the tap is shown first.
        stage.taken.value = given;
        device.afterPaint(() => {
          if (teaches) pupil.learn(lesson);
          if (!signal.aborted) settle(result);
        });
      };
      const giveUp = (): void => timeout && settle(timeout[1]);
      const open: Open = (this.#open = { answer, giveUp, guard, patient: false });
      if (timeout) after(timeout[0], () => open.patient || giveUp());
      if (guard > 0) {
        after(GUARDS.longest, () => stage.change({ armed: true }));
        this.press();
      }
    });
  }

  /**
   * A finger came down. While the guard is up it starts afresh, so hammering that began at the
   * last step does not run on into this one. Returns what the press belongs to, if anything.
   */
  press(): object | null {
    if (this.#open === null || this.#stage.now.armed) return this.#open;
    this.#guard.abort(CALLED_OFF);
    this.#guard = new AbortController();
    const arm = (): void => this.#stage.change({ armed: true });
    this.#guardClock.after(this.#open.guard, arm, this.#guard.signal);
    return null;
  }

  /** Whether a press, as `press` returned it, was made for the question that is open now. */
  isCurrent(press: object | null): boolean {
    return press !== null && press === this.#open;
  }

  get isOpen(): boolean {
    return this.#open !== null;
  }

  answer(answer: Answer): void {
    if (this.#stage.now.armed) this.#open?.answer(answer);
  }

  /** Somebody is stepping through the choices by key or screen reader, so no time runs out. */
  linger(): void {
    if (this.#open) this.#open.patient = true;
  }

  /** A tap that answers nothing: the paw shows what would. */
  stray(): void {
    if (!this.#stage.now.armed) return;
    this.#stage.device.play('nudge');
    this.#stage.change({ pointing: true });
  }

  /** Lets a question that would answer itself in the end do so now. */
  giveUp(): void {
    this.#open?.giveUp();
  }

  #remind(times: number, signal: AbortSignal): void {
    const remind = (): void => {
      this.#stage.change({ pointing: true });
      this.#stage.repeat(false);
      if (times > 1) this.#remind(times - 1, signal);
    };
    this.#stage.clock.after(PATIENCE.idle, remind, signal);
  }
}
