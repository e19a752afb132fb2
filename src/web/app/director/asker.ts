import type { Answer, Ask } from './ask.ts';
import { GUARDS, PATIENCE } from './pace.ts';
import type { Lesson, Stage, Words } from './stage.ts';
import { Timers } from './timers.ts';

const REMINDERS = 2;

export interface Question<Result> {
  readonly ask: Ask;
  /** Left out when the caption already says it. */
  readonly prompt?: Words;
  /** Said in the prompt's place, with the paw pointing, until the rule has been used once. */
  readonly lesson?: readonly [Lesson, Words];
  readonly guard?: number;
  /** What an answer means; `undefined` keeps the question open. */
  readonly accept: (answer: Answer) => Result | undefined;
  /** When and how the question answers itself. */
  readonly timeout?: readonly [number, Result];
}

interface Open {
  readonly answer: (answer: Answer) => void;
  readonly giveUp: () => void;
  readonly guard: number;
}

/** Puts one question at a time to the child, and keeps taps meant for the last one away from it. */
export class Asker {
  readonly #stage: Stage;
  /** The guard runs on while a menu is open, and is restarted on its own. */
  readonly #guard = new Timers();
  #open: Open | null = null;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  ask<Result>(question: Question<Result>): Promise<Result> {
    const stage = this.#stage;
    const { around, timers } = stage;
    const { ask, accept, timeout } = question;
    const lesson =
      question.lesson && !around.hasLearned(question.lesson[0]) ? question.lesson : null;
    const prompt = lesson?.[1] ?? question.prompt;
    const guard = around.pace === 'quick' ? 0 : (question.guard ?? GUARDS.step);

    stage.begin(true);
    stage.change({ ask, armed: guard === 0, pointing: lesson !== null });
    if (prompt) stage.say(prompt);
    if (ask.kind !== 'end') this.#remind(REMINDERS);
    if (!around.hasVoice) timers.after(PATIENCE.silentIdle, () => stage.change({ pointing: true }));

    return new Promise((resolve) => {
      const settle = (result: Result): void => {
        // In this order, what follows runs before the screen is drawn, and it is drawn only once.
        resolve(result);
        this.close();
      };
      const answer = (given: Answer): void => {
        const result = accept(given);
        if (result === undefined) return;
        if (lesson) around.learn(lesson[0]);
        settle(result);
      };
      this.#open = { answer, giveUp: () => timeout && settle(timeout[1]), guard };
      if (timeout) timers.after(timeout[0], () => settle(timeout[1]));
      if (guard > 0) {
        timers.after(GUARDS.longest, () => stage.change({ armed: true }));
        this.press();
      }
    });
  }

  /**
   * A finger came down. While the guard is up it starts afresh, so hammering that began at the
   * last step does not run on into this one. Returns what the press belongs to, if anything.
   */
  press(): object | null {
    if (this.#open === null || this.#stage.value.armed) return this.#open;
    this.#guard.clear();
    this.#guard.after(this.#open.guard, () => this.#stage.change({ armed: true }));
    return null;
  }

  /** Whether a press, as `press` returned it, was made for the question that is open now. */
  isCurrent(press: object | null): boolean {
    return press !== null && press === this.#open;
  }

  answer(answer: Answer): void {
    if (this.#stage.value.armed) this.#open?.answer(answer);
  }

  /** Lets a question that would answer itself in the end do so now. */
  giveUp(): void {
    this.#open?.giveUp();
  }

  close(): void {
    this.#open = null;
    this.#guard.clear();
    this.#stage.cut();
    this.#stage.change({ ask: null, armed: false, pointing: false });
  }

  #remind(times: number): void {
    this.#stage.timers.after(PATIENCE.idle, () => {
      this.#stage.change({ pointing: true });
      this.#stage.repeat(false);
      if (times > 1) this.#remind(times - 1);
    });
  }
}
