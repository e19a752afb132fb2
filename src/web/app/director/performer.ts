import { trail, type GameEvent, type Motif } from '../../../rules/index.ts';
import type { Text } from '../../../text/text.ts';
import { together } from '../../board/scene.ts';
import { nameOf, type Game, type Seat } from '../game/game.ts';
import type { Asker } from './asker.ts';
import { PATIENCE, TIMES } from './pace.ts';
import type { Stage } from './stage.ts';

type Event<Type> = Extract<GameEvent, { type: Type }>;

export function sayRoll(dice: readonly number[], text: Text): string {
  return dice.length > 1 ? text.say.sum(dice[0], dice[1]) : text.say.single(dice[0]);
}

/** One hop, counted aloud, with its numeral and one more pip lit. */
export function showHop(stage: Stage, player: number, card: number, count: number): void {
  const { positions, centre } = stage.scene;
  stage.show({
    positions: positions.map((at, i) => (i === player ? card : at)),
    centre: centre.kind === 'dice' ? { ...centre, counted: count } : centre,
    count,
  });
  stage.around.play('hop', count);
  if (count > 0) stage.speak(stage.around.text.number(count), true);
}

/** Acts out events one by one. The game is already past them, so any of this may be cut short. */
export class Performer {
  readonly #game: Game;
  readonly #stage: Stage;
  readonly #asker: Asker;
  /** Whether somebody far away is waiting for this device. */
  readonly #isAwaited: () => boolean;

  constructor(game: Game, stage: Stage, asker: Asker, isAwaited: () => boolean) {
    this.#game = game;
    this.#stage = stage;
    this.#asker = asker;
    this.#isAwaited = isAwaited;
  }

  async perform(event: GameEvent): Promise<void> {
    const stage = this.#stage;
    if (event.type === 'started')
      return stage.show({ positions: stage.scene.positions.map(() => event.card) });
    if (event.type === 'over' || event.type === 'turn') return;
    const seat = this.#game.seats[event.player];
    stage.begin(seat.mine);
    switch (event.type) {
      case 'rolled':
        return this.#rolled(event, seat);
      case 'hopped':
        return this.#hopped(event, seat);
      case 'carrot':
      case 'luckyCarrot':
        return this.#carrot(event, seat);
      case 'turned':
        return this.#turned(event, seat);
      case 'goal':
        return this.#goal(event, seat);
      case 'extraRoll':
        return this.#extraRoll(seat);
      case 'stayed':
        return stage.log(stage.around.text.board.stayed(nameOf(seat, stage.around.text)));
    }
  }

  /** Whether the child does this part, as at the table, or it happens by itself. */
  #byHand(seat: Seat): boolean {
    return seat.mine && this.#stage.around.pace !== 'quick' && !this.#isAwaited();
  }

  async #rolled({ dice }: Event<'rolled'>, seat: Seat): Promise<void> {
    const stage = this.#stage;
    const { text } = stage.around;
    stage.show({ centre: { kind: 'dice', dice, counted: 0 } });
    stage.around.play('dice');
    stage.log(text.board.rolled(nameOf(seat, text), dice));
    // The child has answered, so the question need not be finished.
    if (seat.mine) stage.speak('', true);
    await stage.wait(TIMES.roll);
    if (seat.mine) return;
    stage.say((text) => sayRoll(dice, text));
    await stage.wait(TIMES.roll * dice.length);
  }

  async #hopped(
    { player, from, to, steps, direction }: Event<'hopped'>,
    seat: Seat,
  ): Promise<void> {
    const stage = this.#stage;
    const { text } = stage.around;
    // A child who counted alone has already brought the rabbit there.
    const counted = stage.scene.positions[player] === to;
    for (const [i, card] of trail(from, steps, direction).entries()) {
      if (counted && card !== to) continue;
      if (!counted) showHop(stage, player, card, i + 1);
      await stage.wait(TIMES.hop);
    }
    stage.show({ count: 0 });
    stage.log(text.board.hopped(nameOf(seat, text), steps, direction, stage.scene.faces[to]));
  }

  async #carrot({ type, player }: Event<'carrot' | 'luckyCarrot'>, seat: Seat): Promise<void> {
    const stage = this.#stage;
    const kind = type === 'carrot' ? 'carrot' : 'lucky';
    stage.show({
      carrots: stage.scene.carrots.map((count, i) => count + Number(i === player)),
      centre: { kind, rabbit: seat.rabbit },
      turn: player,
      goal: null,
    });
    stage.around.play(kind);
    stage.say((text) => text.say[kind](nameOf(seat, text)));
    await stage.wait(TIMES[kind]);
  }

  async #turned({ card, motif }: Event<'turned'>, seat: Seat): Promise<void> {
    const stage = this.#stage;
    // The opening card has been tapped already.
    if (stage.scene.flipped.length > 0 && this.#byHand(seat)) {
      await this.#asker.ask({
        ask: { kind: 'turn', card },
        prompt: (text) => text.say.turnOver,
        lesson: ['turn', (text) => text.teach.turn],
        accept: () => true,
        timeout: this.#game.online ? [PATIENCE.turnCard, true] : undefined,
      });
    }
    stage.show({
      faces: stage.scene.faces.map((face, i) => (i === card ? motif : face)),
      flipped: [...stage.scene.flipped, card],
      centre: { kind: 'motif', motif, seeking: false },
    });
    stage.around.play('turn');
    stage.say((text) => text.say.turned(motif), seat.mine);
    await stage.wait(TIMES.turnCard);
  }

  async #goal({ card, motif }: Event<'goal'>, seat: Seat): Promise<void> {
    const stage = this.#stage;
    const byHand = this.#byHand(seat);
    if (byHand) await this.#findTwin(card, motif);
    else await stage.wait(TIMES.showMotif);
    stage.show({ goal: card, centre: { kind: 'motif', motif, seeking: false } });
    stage.around.play('twin');
    stage.say((text) => text.say.goal(motif), byHand);
    await stage.wait(TIMES.tip);
  }

  async #findTwin(card: number, motif: Motif): Promise<void> {
    const stage = this.#stage;
    const ask = { kind: 'twin', card, motif, wiggle: false } as const;
    stage.show({ centre: { kind: 'motif', motif, seeking: true } });
    stage.timers.after(PATIENCE.wiggle, () => stage.change({ ask: { ...ask, wiggle: true } }));
    await this.#asker.ask({
      ask,
      prompt: (text) => text.say.seek(motif),
      lesson: ['twin', (text) => text.teach.twin(motif)],
      timeout: [PATIENCE.findTwin, true],
      accept(tapped) {
        if (tapped === card) return true;
        stage.around.play('nudge');
        stage.say((text) => text.say.notThat(motif), true);
        return undefined;
      },
    });
  }

  async #extraRoll(seat: Seat): Promise<void> {
    const stage = this.#stage;
    const rabbits = together(
      stage.scene,
      this.#game.seats.map(({ rabbit }) => rabbit),
    );
    stage.show({ centre: { kind: 'again', rabbits } });
    stage.around.play('again');
    stage.say((text) => text.say.again(nameOf(seat, text)));
    await stage.wait(TIMES.again);
  }
}
