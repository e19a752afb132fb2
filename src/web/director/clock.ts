/** Runs `run` after `delay` milliseconds, and returns how to call that off. */
export type SetTimer = (delay: number, run: () => void) => () => void;

const browserTimer: SetTimer = (delay, run) => {
  const timer = setTimeout(run, delay);
  return () => clearTimeout(timer);
};

/** Timers that end with their signal, and that hold still while the game is paused. */
export class Clock {
  readonly #setTimer: SetTimer;
  /** Timers that fell due during the pause; each starts afresh after it. */
  readonly #due: (() => void)[] = [];
  #paused = false;

  constructor(setTimer = browserTimer) {
    this.#setTimer = setTimer;
  }

  after(delay: number, run: () => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    const cancel = this.#setTimer(delay, () => {
      signal.removeEventListener('abort', cancel);
      if (this.#paused) this.#due.push(() => this.after(delay, run, signal));
      else run();
    });
    signal.addEventListener('abort', cancel);
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    if (!paused) for (const restart of this.#due.splice(0)) restart();
  }
}

/** Like `new Promise`, but rejects as soon as the signal aborts. */
export async function abortable<Result>(
  signal: AbortSignal,
  begin: (resolve: (result: Result) => void) => void,
): Promise<Result> {
  signal.throwIfAborted();
  let abort = (): void => undefined;
  try {
    const result = await new Promise<Result>((resolve, reject) => {
      abort = () => reject(signal.reason);
      signal.addEventListener('abort', abort);
      begin(resolve);
    });
    signal.throwIfAborted();
    return result;
  } finally {
    signal.removeEventListener('abort', abort);
  }
}

/** The one reason for every abort here: making a new exception at each step would slow every tap. */
export const CALLED_OFF = new Error('The game has moved on.');
