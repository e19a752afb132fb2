/** Timers that can be dropped all at once, and that hold still while the game is paused. */
export class Timers {
  readonly #running = new Set<ReturnType<typeof setTimeout>>();
  #due: (() => void)[] = [];
  #paused = false;

  after(delay: number, run: () => void): void {
    const timer = setTimeout(() => {
      this.#running.delete(timer);
      if (this.#paused) this.#due.push(() => this.after(delay, run));
      else run();
    }, delay);
    this.#running.add(timer);
  }

  /** A timer that fell due during the pause starts afresh. */
  pause(paused: boolean): void {
    this.#paused = paused;
    if (!paused) for (const restart of this.#due.splice(0)) restart();
  }

  clear(): void {
    for (const timer of this.#running) clearTimeout(timer);
    this.#running.clear();
    this.#due = [];
  }
}
