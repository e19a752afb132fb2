import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bulb } from '../../../art/icons.generated.ts';
import { UNDO } from '../../../art/signs.ts';
import type { Choice, Rabbit } from '../../../rules/index.ts';
import { Basket } from '../../board/Basket.tsx';
import { Board } from '../../board/Board.tsx';
import { DiceChoice } from '../../board/DiceChoice.tsx';
import { AgainSign, Friends } from '../../board/Middle.tsx';
import type { Answer } from '../../director/asker.ts';
import type { Director } from '../../director/director.ts';
import { TIMES } from '../../director/pace.ts';
import { together } from '../../director/scene.ts';
import type { Showing } from '../../director/stage.ts';
import { labelOf, t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { botArt } from '../../ui/seats.tsx';
import { focusPointed } from './focus.ts';
import { HintPicture } from './HintPicture.tsx';
import { diceOptions, guidesFor, targetsFor, wayToGoal } from './offer.ts';

/** What an online room adds to the game screen. */
export interface Extras {
  readonly tools?: ComponentChildren;
  readonly prompt?: ComponentChildren;
  readonly menu?: ComponentChildren;
  readonly signs?: (rabbit: Rabbit) => ComponentChildren;
}

interface Props extends Extras {
  readonly game: Game;
  readonly director: Director;
  readonly showing: Showing;
}

const BOTH_DICE: readonly Choice[] = ['one-die', 'two-dice'];

/** The board with the players' baskets and the tools around it. */
export function Playfield({ game, director, showing, tools, signs }: Props): JSX.Element {
  const { scene, ask, armed, pointing, hint, tempo } = showing;
  const isChoice = ['roll', 'hop', 'count'].includes(ask?.kind ?? '');
  useLayoutEffect(() => {
    if (hint) focusPointed(document.body);
  }, [hint]);
  const answer = (given: Answer): void => director.asker.answer(given);
  const rabbits = game.seats.map(({ rabbit }) => rabbit);
  const roll = ask?.kind === 'roll' ? ask : null;

  return (
    <>
      <Board
        scene={scene}
        rabbits={rabbits}
        hopTime={TIMES.hop * tempo}
        armed={armed}
        targets={targetsFor(ask, { scene, pointing, hint, answer })}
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
              options={diceOptions()}
              rabbit={rabbits[scene.turn ?? 0]}
              mayStay={roll.mayStay}
              distance={roll.guided ? wayToGoal(scene).length : null}
              pointed={hint ? [hint.choice] : pointing ? BOTH_DICE : []}
              armed={armed}
              onChoose={answer}
            />
          )
        }
      />
      {game.seats.map((seat, player) => (
        <Basket
          key={seat.rabbit}
          rabbit={seat.rabbit}
          name={labelOf(seat)}
          label={t(seat.away ? 'board-basket-away' : 'board-basket', {
            who: seat,
            n: scene.carrots[player],
          })}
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
        {isChoice && (
          <RoundButton art={bulb} label={t('game-hint')} onClick={() => void director.hint()} />
        )}
      </div>
      <div class="tools">
        {!showing.acting && game.canTakeBack && (
          <RoundButton art={UNDO} label={t('game-undo')} onClick={() => game.takeBack()} />
        )}
        {tools}
      </div>
    </>
  );
}
