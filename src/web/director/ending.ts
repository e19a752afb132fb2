import { line } from '../../text/line.ts';
import { TIMES } from './pace.ts';
import type { Run } from './performer.ts';

/** The picnic: each rabbit's carrots are counted aloud into a row. A tap hurries it. */
export async function countCarrots({ game, stage, signal }: Run): Promise<void> {
  const { carrots } = stage.scene;
  const lay = (player: number, count: number): void =>
    stage.change({ laid: carrots.map((all, i) => (i < player ? all : i > player ? 0 : count)) });
  // A tap that hurried the last turn was not meant for this.
  stage.begin(true);
  stage.begin(false);
  lay(0, 0);
  stage.say([line('say-picnic')], true);
  await stage.wait(TIMES.picnic, signal);
  for (const [player, who] of game.seats.entries()) {
    for (let n = 1; n <= carrots[player]; n++) {
      const step = (): void => {
        lay(player, n);
        stage.caption(line('board-basket', { who, n }));
        stage.device.play('lay', n);
      };
      await stage.count(n, step, TIMES.lay, signal);
    }
    stage.log(line('board-basket', { who, n: carrots[player] }));
  }
}
