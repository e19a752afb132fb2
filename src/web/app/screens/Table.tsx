import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bulb } from '../../../art/icons.generated.ts';
import { UNDO } from '../../../art/signs.ts';
import type { Hint } from '../../../bots/hint.ts';
import { isRacing, type Choice } from '../../../rules/index.ts';
import { Basket } from '../../board/Basket.tsx';
import { Board } from '../../board/Board.tsx';
import { DiceChoice } from '../../board/DiceChoice.tsx';
import { AgainSign, Friends } from '../../board/Middle.tsx';
import { Picture } from '../../board/Picture.tsx';
import { together } from '../../board/scene.ts';
import { hintFor } from '../advisor/advisor.ts';
import type { Answer, Ask } from '../director/ask.ts';
import type { Director } from '../director/director.ts';
import { TIMES } from '../director/pace.ts';
import type { Showing } from '../director/stage.ts';
import { focusPointed } from '../game/focus.ts';
import { labelOf, nameOf, type Game } from '../game/game.ts';
import { diceOptions, guidesFor, targetsFor, wayToGoal } from '../game/offer.ts';
import { useText } from '../language.ts';
import { RoundButton } from '../ui/buttons.tsx';
import { botArt } from './bot-art.ts';
import type { Extras } from './extras.ts';
import { HintPicture } from './HintPicture.tsx';

interface Props extends Extras {
  readonly game: Game;
  readonly director: Director;
  readonly showing: Showing;
}

const BOTH_DICE: readonly Choice[] = ['one-die', 'two-dice'];

/** The board with the players' baskets and the tools around it. */
export function Table({ game, director, showing, tools, signs }: Props): JSX.Element {
  const text = useText();
  const { scene, ask, armed, pointing, tempo } = showing;
  const [hint, askForHint] = useHint(game, director, ask);
  const answer = (given: Answer): void => director.asker.answer(given);
  const rabbits = game.seats.map(({ rabbit }) => rabbit);
  const roll = ask?.kind === 'roll' ? ask : null;

  return (
    <>
      <Board
        scene={scene}
        rabbits={rabbits}
        text={text}
        hopTime={TIMES.hop * tempo}
        armed={armed}
        targets={targetsFor(ask, { scene, pointing, hint, text, answer })}
        guides={guidesFor(ask, scene)}
        banner={
          hint ? (
            <HintPicture hint={hint} />
          ) : (
            roll?.mayStay && (
              <>
                <Friends rabbits={together(scene, rabbits)} />
                <AgainSign />
              </>
            )
          )
        }
        middle={
          roll && (
            <DiceChoice
              options={diceOptions(text)}
              rabbit={rabbits[scene.turn ?? 0]}
              mayStay={roll.mayStay}
              distance={roll.guided ? wayToGoal(scene).length : null}
              pointed={hint ? [hint.choice] : pointing ? BOTH_DICE : []}
              armed={armed}
              text={text}
              onChoose={answer}
            />
          )
        }
      />
      {game.seats.map((seat, player) => (
        <Basket
          key={seat.rabbit}
          rabbit={seat.rabbit}
          name={labelOf(seat, text)}
          label={text.board.basket(nameOf(seat, text), scene.carrots[player], seat.away ?? false)}
          carrots={scene.carrots[player]}
          corner={player}
          active={player === scene.turn}
          away={seat.away ?? false}
          flightTime={TIMES.carrot * tempo}
        >
          {seat.bot && <Picture art={botArt(seat.bot)} class="sign" />}
          {signs?.(seat.rabbit)}
        </Basket>
      ))}
      <div class="hint-place">
        {askForHint && <RoundButton art={bulb} label={text.game.hint} onClick={askForHint} />}
      </div>
      <div class="tools">
        {!showing.acting && game.canTakeBack && (
          <RoundButton art={UNDO} label={text.game.undo} onClick={() => game.takeBack()} />
        )}
        {tools}
      </div>
    </>
  );
}

/** The hint for the open question, and how to get one if that question is a choice. */
function useHint(
  game: Game,
  { stage }: Director,
  ask: Ask | null,
): [Hint | null, (() => void) | null] {
  const [given, setGiven] = useState<{ ask: Ask; hint: Hint } | null>(null);
  useLayoutEffect(() => {
    if (given) focusPointed(document.body);
  }, [given]);
  const { view } = game;
  if (!ask || !['roll', 'hop', 'count'].includes(ask.kind) || !isRacing(view)) return [null, null];

  const request = async (): Promise<void> => {
    const hint = await hintFor(view);
    if (stage.value.ask !== ask) return;
    setGiven({ ask, hint });
    stage.say((text) => text.hint[hint.reason](hint.choice === 'two-dice'), true);
  };
  return [given?.ask === ask ? given.hint : null, () => void request()];
}
