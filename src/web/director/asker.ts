import type { Choice } from '../../rules/index.ts';
import type { Line } from '../../text/line.ts';
import type { Lesson } from '../profile/settings.ts';
import { abortable, CALLED_OFF } from './clock.ts';
import { PATIENCE } from './pace.ts';
import type { Task, Stage } from './stage.ts';

/** A card is answered by its number. */
export type Answer = Choice | number;

export interface Question<Result> {
  readonly task: Task;
  readonly prompt: readonly Line[];
  /** The prompt is shown but not said, as the child is already at it. */
  readonly quiet?: boolean;
  /** Said in the prompt's place, with the paw pointing, until the rule has been used once. */
  readonly lesson?: readonly [Lesson, ...Line[]];
  /** What an answer means; `undefined` keeps the question open. */
  readonly accept: (answer: Answer) => Result | undefined;
  /** When the task gives way to a more helpful one. */
  readonly help?: readonly [number, Task];
  /** When and how the question answers itself. */
  readonly timeout?: readonly [number, Result];
}

interface Open {
  readonly answer: (answer: Answer) => void;
  readonly giveUp: () => void;
  patient: boolean;
}

const REMINDERS = 2;

/** Puts one question at a time to the child, and helps if no answer comes. */
export class Asker {
  readonly #stage: Stage;
  #open: Open | null = null;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  async ask<Result>(question: Question<Result>, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const stage = this.#stage;
    const { env } = stage;
    const { task, accept, help, timeout } = question;
    const [lesson, ...teaching] = question.lesson ?? [];
    const { pupil } = stage;
    const teaches = lesson !== undefined && pupil?.hasLearned(lesson) === false;
    const timers = new AbortController();
    const after = (delay: number, run: () => void): void =>
      stage.clock.after(delay, run, timers.signal);
    const close = (): void => {
      signal.removeEventListener('abort', close);
      timers.abort(CALLED_OFF);
      this.#open = null;
      stage.taken.value = null;
      stage.change({ task: null, pointing: false, hint: null });
    };
    signal.addEventListener('abort', close);

    stage.begin(true);
    stage.change({ task, pointing: teaches });
    // A lesson matters more than another's near miss, and needs the room.
    if (teaches && stage.now.remark?.shrugging !== undefined) stage.change({ remark: null });
    if (question.quiet) stage.caption(...question.prompt);
    else stage.say(teaches ? teaching : question.prompt);
    if (task.kind !== 'end') this.#remind(REMINDERS, timers.signal);
    if (!env.hasVoice) after(PATIENCE.silentIdle, () => stage.change({ pointing: true }));
    if (help) after(help[0], () => stage.change({ task: help[1] }));

    return abortable(signal, (resolve) => {
      const settle = (result: Result): void => {
        resolve(result);
        close();
      };
      const answer = (given: Answer): void => {
        const result = accept(given);
        if (result === undefined) return;
        this.#open = null;
        timers.abort(CALLED_OFF);
        // On a slow tablet the next step takes some frames to draw, so the tap is shown first.
        stage.taken.value = given;
        env.afterPaint(() => {
          if (teaches) pupil.learn(lesson);
          if (!signal.aborted) settle(result);
        });
      };
      const giveUp = (): void => timeout && settle(timeout[1]);
      const open: Open = (this.#open = { answer, giveUp, patient: false });
      if (timeout) after(timeout[0], () => open.patient || giveUp());
    });
  }

  get isOpen(): boolean {
    return this.#open !== null;
  }

  answer(answer: Answer): void {
    this.#open?.answer(answer);
  }

  /** Somebody is stepping through the choices by key or screen reader, so no time runs out. */
  linger(): void {
    if (this.#open) this.#open.patient = true;
  }

  /** A tap that answers nothing: the paw shows what would. */
  stray(): void {
    this.#stage.env.play('nudge');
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
