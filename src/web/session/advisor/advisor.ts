import { companion } from '../../../bots/companion.ts';
import { hint, type Hint } from '../../../bots/hint.ts';
import { careful } from '../../../bots/simple.ts';
import { botMove } from '../../../match/index.ts';
import { secureRandom } from '../../../random/secure.ts';
import { isRacing, type Move, type RaceView, type View } from '../../../rules/index.ts';
import { notify } from '../../platform/notices.ts';
import type { Given, Job, Reply, Result } from './requests.ts';

const WARM_UP_AFTER = 500;

let worker: Worker | undefined;
let requests = 0;
const waiting = new Map<number, (result: unknown) => void>();
let toldOfFallback = false;

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    waiting.get(data.id)?.(data.result);
    waiting.delete(data.id);
  };
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    for (const resolve of waiting.values()) resolve(undefined);
    waiting.clear();
  };
  return started;
}

/** Resolves to `undefined` if the worker cannot be loaded or fails. */
export function consult<Name extends Job>(
  job: Name,
  given: Given<Name>,
): Promise<Result<Name> | undefined> {
  return new Promise<unknown>((resolve) => {
    worker ??= startWorker();
    waiting.set(++requests, resolve);
    worker.postMessage({ id: requests, job, given });
  }).catch(() => undefined) as Promise<Result<Name> | undefined>;
}

/** Sets the worker fetching its table, a moment after a move: neither the first load nor a tap pays for it. */
export function warmUp(): void {
  if (requests === 0) setTimeout(() => void consult('warmUp', null), WARM_UP_AFTER);
}

const hints = new WeakMap<RaceView, Promise<Hint>>();

/** One position gets one hint, even if the table arrives between two requests. */
export function hintFor(view: RaceView): Promise<Hint> {
  const advice =
    hints.get(view) ?? consult('hint', view).then((given) => given ?? hint(view, null));
  hints.set(view, advice);
  return advice;
}

/** A computer rabbit's move. */
export async function think(bot: string, view: View): Promise<Move> {
  if (bot !== 'perfect' || !isRacing(view)) return botMove(companion(bot), view, secureRandom);
  const result = await consult('perfect', view);
  if ((!result || result.lacksTable) && !toldOfFallback) {
    toldOfFallback = true;
    notify('notice-no-table');
  }
  return result?.choice ?? careful(view);
}
