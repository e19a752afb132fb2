import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BACK, FORWARD } from '../../../art/signs.ts';
import { opening, steps, type GameRecord } from '../../../record/record.ts';
import { view, type Step } from '../../../rules/index.ts';
import type { Text } from '../../../text/text.ts';
import { Board } from '../../board/Board.tsx';
import { sceneOf } from '../../board/scene.ts';
import { TIMES } from '../director/pace.ts';
import { nameOf } from '../game/game.ts';
import { useText } from '../language.ts';
import { RoundButton } from '../ui/buttons.tsx';

interface Props {
  readonly record: GameRecord;
  readonly position: number;
  readonly onChange: (position: number) => void;
}

/** The board at any moment of the game. */
export function Stepper({ record, position, onChange }: Props): JSX.Element {
  const text = useText();
  const played = useMemo(
    () => [{ state: opening(record), events: [] }, ...steps(record)],
    [record],
  );
  const last = played.length - 1;
  const table = view(played[position].state);
  return (
    <>
      <div class="stepper">
        <RoundButton
          art={BACK}
          label={text.review.previous}
          onClick={() => onChange(Math.max(0, position - 1))}
        />
        <input
          type="range"
          min={0}
          max={last}
          value={position}
          aria-label={text.review.step}
          aria-valuetext={text.review.position(position, last)}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        <RoundButton
          art={FORWARD}
          label={text.review.next}
          onClick={() => onChange(Math.min(last, position + 1))}
        />
      </div>
      <p class="told" aria-live="polite">
        {text.review.position(position, last)} ({table.carrots.join('–')}).{' '}
        {told(played[position], record, text)}
      </p>
      <Board
        scene={sceneOf(table)}
        rabbits={record.players.map(({ rabbit }) => rabbit)}
        text={text}
        hopTime={TIMES.hop}
      />
    </>
  );
}

function told({ state, events }: Step, { players }: GameRecord, text: Text): string {
  const [event] = events;
  if (!event || !('player' in event)) return text.review.dealt;
  const who = nameOf(players[event.player], text);
  switch (event.type) {
    case 'rolled':
      return text.board.rolled(who, event.dice);
    case 'hopped':
      // A card that was won is turned by now, and the hop went to its top.
      return text.board.hopped(
        who,
        event.steps,
        event.direction,
        events[1].type === 'carrot' ? state.cards[event.to].top : view(state).faces[event.to],
      );
    case 'stayed':
      return text.board.stayed(who);
    default:
      return text.review.flipped(who);
  }
}
