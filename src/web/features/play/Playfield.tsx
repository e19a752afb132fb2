import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bulb } from '../../../art/icons.generated.ts';
import { rabbitArt } from '../../../art/rabbits.ts';
import { UNDO } from '../../../art/signs.ts';
import type { Choice } from '../../../rules/index.ts';
import { rulesOf } from '../../../rules/index.ts';
import { Answers } from '../../board/Answers.tsx';
import { Basket } from '../../board/Basket.tsx';
import { Board } from '../../board/Board.tsx';
import { DiceChoice } from '../../board/DiceChoice.tsx';
import { AgainSign, Friends, Middle } from '../../board/Middle.tsx';
import { poseOf } from '../../board/poses.ts';
import { StepButton } from '../../board/StepButton.tsx';
import type { Answer } from '../../director/asker.ts';
import type { Director } from '../../director/director.ts';
import { TIMES } from '../../director/pace.ts';
import type { Showing } from '../../director/stage.ts';
import { isChoice } from '../../director/stage.ts';
import { t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { playersIn } from '../../session/pupils.ts';
import { pictureArt } from '../../ui/Avatar.tsx';
import { botArt } from '../../ui/bot-art.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { shake } from '../../ui/motion.ts';
import { coatStyle, Picture } from '../../ui/Picture.tsx';
import type { Extras } from './extras.ts';
import { focusPointed } from './focus.ts';
import { HintPicture } from './HintPicture.tsx';
import { diceOptions, guidesFor, targetsFor, wayToGoal } from './offer.ts';

interface Props extends Extras {
  readonly game: Game;
  readonly director: Director;
  readonly showing: Showing;
}

const BOTH_DICE: readonly Choice[] = ['one-die', 'two-dice'];

/** The board with the players' baskets and the tools around it. */
export function Playfield({ game, director, showing, tools, signs, stalled }: Props): JSX.Element {
  const { scene, task, pointing, hint, remark, tempo } = showing;
  useLayoutEffect(() => {
    if (hint) focusPointed(document.body);
  }, [hint]);
  const rabbits = game.seats.map(({ rabbit }) => rabbit);
  const pictures = playersIn(game).map((child) => child && pictureArt(child.picture));
  const rules = rulesOf(game.view);
  const mover = rabbits[scene.turn ?? 0];
  const isQuiz =
    scene.centre.kind === 'far' || (scene.centre.kind === 'dice' && scene.centre.secret);
  const roll = task?.kind === 'roll' ? task : null;

  function answer(given: Answer): void {
    director.asker.answer(given);
    // The question is still open, so that was not the card.
    if (director.asker.isOpen) shake(document.querySelector(`[data-place="${given}"]`));
  }

  const banner = (hint || roll?.mayStay) && (
    <>
      {hint ? (
        <HintPicture hint={hint} />
      ) : (
        <>
          <Friends scene={scene} rabbits={rabbits} />
          <AgainSign />
        </>
      )}
      {roll?.mayStay && (
        <StepButton class="stay-button" label={t('game-stay')} onTap={() => answer('stay')}>
          <Picture art={rabbitArt(mover)} />
          <span>{t('game-stay')}</span>
        </StepButton>
      )}
    </>
  );

  return (
    <>
      <div class="panel" data-quiz={isQuiz || undefined} style={coatStyle(mover)}>
        {roll ? (
          <DiceChoice
            options={diceOptions(roll.only)}
            distance={roll.guided ? wayToGoal(scene).length : null}
            pointed={hint ? [hint.choice] : pointing ? BOTH_DICE : []}
            taken={director.stage.taken}
            onChoose={answer}
          />
        ) : (
          (!showing.acting && stalled) || <Middle scene={scene} rabbits={rabbits} />
        )}
        {isQuiz && <Answers task={task?.kind === 'number' ? task : undefined} onAnswer={answer} />}
      </div>
      <Board
        scene={scene}
        rabbits={rabbits}
        rules={rules}
        hopTime={TIMES.hop * tempo}
        flightTime={TIMES.carrot * tempo}
        shrugging={remark?.shrugging}
        taken={director.stage.taken}
        targets={targetsFor(task, { scene, rules, pointing, hint, answer })}
        guides={guidesFor(task, scene, rules)}
        banner={banner}
      />
      <div class="baskets">
        {game.seats.map((seat, player) => (
          <Basket
            key={seat.rabbit}
            rabbit={seat.rabbit}
            pose={poseOf(scene, player, remark?.shrugging)}
            name={seat.name}
            sign={seat.bot ? botArt(seat.bot) : pictures[player]}
            carrots={scene.carrots[player]}
            corner={player}
            active={player === scene.turn}
            away={seat.away ?? false}
            flightTime={TIMES.carrot * tempo}
          >
            {signs?.(seat.rabbit)}
          </Basket>
        ))}
      </div>
      <div class="tools">
        {!game.online && (
          <div class="tool-place">
            {!showing.acting && game.canTakeBack && (
              <RoundButton art={UNDO} label={t('game-undo')} onClick={() => game.takeBack()} />
            )}
          </div>
        )}
        <div class="tool-place">
          {isChoice(task) && (
            <RoundButton art={bulb} label={t('game-hint')} onClick={() => void director.hint()} />
          )}
        </div>
        {tools}
      </div>
    </>
  );
}
