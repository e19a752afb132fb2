import type { View } from '../../../rules/index.ts';
import { sceneOf } from '../../board/scene.ts';
import { nameOf, type Game, type Seat, type Update } from '../game/game.ts';
import { Asker } from './asker.ts';
import { decide } from './decisions.ts';
import { GUARDS, TIMES } from './pace.ts';
import { Performer } from './performer.ts';
import { Stage, type Surroundings } from './stage.ts';

type Played = Extract<Update, { kind: 'played' }>;

/** Behind by more updates than this, the board stops acting and jumps to the present. */
const MAX_BACKLOG = 24;
/** Behind by more than one round of other rabbits, it hurries. */
const HURRY_BACKLOG = 7;

/** Runs the game screen: acts out what has happened, then asks for what comes next. */
export class Director {
  readonly stage: Stage;
  readonly asker: Asker;
  readonly #game: Game;
  readonly #performer: Performer;
  readonly #onPlayAgain: () => void;
  readonly #unsubscribe: () => void;
  #backlog: Played[] = [];
  /** Counts restarts, so that a run which was overtaken knows to stop. */
  #run = 0;
  /** Whether the seat to act was this device's when the current run got there. */
  #wasMine = false;

  constructor(game: Game, around: Surroundings, onPlayAgain: () => void) {
    this.#game = game;
    this.#onPlayAgain = onPlayAgain;
    this.stage = new Stage(sceneOf(game.view), around);
    this.asker = new Asker(this.stage);
    this.#performer = new Performer(game, this.stage, this.asker, () => this.#isAwaited());
    this.#unsubscribe = game.subscribe((update) => this.#receive(update));
    this.#restart();
  }

  stop(): void {
    this.#run++;
    this.#unsubscribe();
    this.asker.close();
    this.stage.around.speak('', true);
  }

  get #seatToAct(): Seat | undefined {
    const { view, seats } = this.#game;
    return view.turn === null ? undefined : seats[view.turn];
  }

  /** Another person has moved since, and now the whole table waits for this device. */
  #isAwaited(): boolean {
    const { seats } = this.#game;
    const byPerson = ({ events }: Played): boolean =>
      events.some(
        (event) => event.type === 'hopped' && !seats[event.player].mine && !seats[event.player].bot,
      );
    return this.#seatToAct?.mine === true && this.#backlog.some(byPerson);
  }

  #receive(update: Update): void {
    const { acting } = this.stage.value;
    if (update.kind === 'seats') {
      if (!acting && this.#wasMine !== (this.#seatToAct?.mine ?? false)) this.#restart();
      else this.stage.change({});
    } else if (update.kind === 'jumped' || this.#backlog.push(update) > MAX_BACKLOG) {
      this.#backlog = [];
      this.#restart();
    } else if (!acting) {
      this.#restart();
    } else if (this.#isAwaited()) {
      this.asker.giveUp();
    }
  }

  #restart(): void {
    this.asker.close();
    void this.#play(++this.#run);
  }

  async #play(run: number): Promise<void> {
    const { stage } = this;
    stage.change({ acting: true });
    for (let update; (update = this.#backlog.shift());) {
      for (const event of update.events) {
        const performed = this.#performer.perform(event);
        if (this.#backlog.length > HURRY_BACKLOG) stage.hurry();
        await performed;
        if (run !== this.#run) return;
      }
      stage.show(sceneOf(update.view));
    }
    const { view } = this.#game;
    const seat = this.#seatToAct;
    this.#wasMine = seat?.mine ?? false;
    stage.change({ acting: false, scene: sceneOf(view) });

    if (seat === undefined) return this.#finish(view);
    if (!seat.mine) return this.#waitFor(seat, view, run);
    const accepted = await this.#game.play(await decide(view, seat, stage, this.asker));
    if (!accepted && run === this.#run) this.#restart();
  }

  async #waitFor(seat: Seat, view: View, run: number): Promise<void> {
    const { stage } = this;
    if (view.phase !== 'hop') {
      stage.show({ centre: { kind: 'rabbit', rabbit: seat.rabbit } });
      if (!view.mayStay) stage.say((text) => text.say.turnOf(nameOf(seat, text)));
    }
    // The moment for taking a hop back is the child's own, so no tap shortens it.
    const { canTakeBack } = this.#game;
    stage.begin(canTakeBack);
    await stage.wait(canTakeBack ? TIMES.takeBack : TIMES.think);
    if (run === this.#run) this.#game.proceed();
  }

  async #finish({ winners }: View): Promise<void> {
    const { seats } = this.#game;
    this.stage.around.play('end');
    await this.asker.ask({
      ask: { kind: 'end' },
      prompt: (text) => text.say.won(winners.map((player) => nameOf(seats[player], text))),
      guard: GUARDS.end,
      // Stays open: the screen goes when the new game is there, and that may be refused.
      accept: () => void this.#onPlayAgain(),
    });
  }
}
