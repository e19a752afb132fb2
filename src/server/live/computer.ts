import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { companion } from '../../bots/index.ts';
import { botMove } from '../../match/index.ts';
import { packagePath } from '../../node/paths.ts';
import type { RoomBot } from '../../protocol/index.ts';
import type { Random } from '../../random/index.ts';
import type { Move, View } from '../../rules/index.ts';
import type { BotReply } from './perfect-thread.ts';

/** Chooses the computer rabbits' moves. */
export class Computer {
  readonly #failed: (error: unknown) => void;
  #thread: Tinypool | undefined;

  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  /** `perfect` must first read its table, so it thinks in a thread and holds up no other room. */
  async move(name: RoomBot, view: View, dice: Random): Promise<Move> {
    if (name !== 'perfect') return botMove(companion(name), view, dice);
    this.#thread ??= new Tinypool({
      filename: pathToFileURL(packagePath('dist/server/live/perfect-thread.js')).href,
      minThreads: 1,
      maxThreads: 1,
    }).on('error', this.#failed);
    const { move, fault } = (await this.#thread.run(view)) as BotReply;
    if (fault) this.#failed(new Error(fault));
    return move;
  }
}
