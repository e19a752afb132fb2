import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gear, speaker } from '../../../art/icons.generated.ts';
import { Director } from '../../director/director.ts';
import { goHome } from '../../platform/history.ts';
import { shown, t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { loadGame, playAgain } from '../../session/local/start.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Menu } from '../grown-ups/index.ts';
import { Playfield, type Extras } from './Playfield.tsx';
import { Results } from './Results.tsx';
import { focusStep, moveFocus } from './focus.ts';
import './game.css';
import { useDirector } from './use-director.ts';

const ReviewPage = lazy(async () => (await import('../review/ReviewPage.tsx')).ReviewPage);

interface Props extends Extras {
  readonly game: Game;
  /** Left out for somebody who only watches. */
  readonly onPlayAgain?: () => void;
}

/** The game in this device's storage. */
export function LocalGameScreen(): JSX.Element | null {
  const [game] = useState(loadGame);
  useLayoutEffect(() => (game ? () => game.close() : goHome()), []);
  return game && <GameScreen game={game} onPlayAgain={() => playAgain(game)} />;
}

/** The one game screen, for a game on this device and for an online room. */
export function GameScreen({ game, onPlayAgain, ...extras }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const director = useDirector(game, root, onPlayAgain);
  return <GameView {...{ game, director, root, onPlayAgain }} {...extras} />;
}

interface ViewProps extends Props {
  readonly director: Director;
  readonly root: RefObject<HTMLElement>;
}

/** Draws what the director is showing. */
export function GameView({ game, director, root, onPlayAgain, ...extras }: ViewProps): JSX.Element {
  const showing = director.stage.showing.value;
  const [dialog, setDialog] = useState<'menu' | 'review' | null>(null);
  const over = showing.ask?.kind === 'end';
  const close = (): void => setDialog(null);

  useLayoutEffect(() => {
    if (showing.armed && root.current) focusStep(root.current);
  }, [showing.ask, showing.armed]);

  return (
    <>
      <main
        ref={root}
        class={over ? 'game game-over' : 'game'}
        data-players={game.seats.length}
        style={{ '--tempo': showing.tempo }}
        onKeyDown={(event) => moveFocus(event.currentTarget, event)}
      >
        <h1 class="unseen">{t('title')}</h1>
        <RoundButton
          class="menu-button"
          art={gear}
          label={t('home-menu')}
          onClick={() => setDialog('menu')}
        />
        <div class="caption">
          <RoundButton
            art={speaker}
            label={t('game-repeat')}
            onClick={() => director.stage.repeat(true)}
          />
          <p>{showing.caption.map(shown).join(' ')}</p>
        </div>
        {extras.prompt}
        {over ? (
          <Results
            game={game}
            armed={showing.armed}
            onPlayAgain={onPlayAgain && (() => director.asker.answer(0))}
            onReview={() => setDialog('review')}
            {...extras}
          />
        ) : (
          <Playfield game={game} director={director} showing={showing} {...extras} />
        )}
        <div class="unseen" role="log">
          {showing.log.map(({ id, lines }) => (
            <p key={id}>{lines.map(shown).join(' ')}</p>
          ))}
        </div>
      </main>
      {dialog === 'menu' && (
        <Menu game={game} onClose={close}>
          {extras.menu}
        </Menu>
      )}
      {dialog === 'review' && game.record && <ReviewPage record={game.record} onClose={close} />}
    </>
  );
}
