import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gear, speaker } from '../../../art/icons.generated.ts';
import { wordsOf } from '../director/stage.ts';
import { focusStep, moveFocus } from '../game/focus.ts';
import type { Game } from '../game/game.ts';
import { useDirector } from '../game/use-director.ts';
import { useText } from '../language.ts';
import { RoundButton } from '../ui/buttons.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useStore } from '../ui/use-store.ts';
import type { Extras } from './extras.ts';
import { Menu } from './Menu.tsx';
import { Results } from './Results.tsx';
import { Table } from './Table.tsx';
import './game.css';

const ReviewPage = lazy(async () => (await import('../review/ReviewPage.tsx')).ReviewPage);

interface Props extends Extras {
  readonly game: Game;
  /** Left out for somebody who only watches. */
  readonly onPlayAgain?: () => void;
}

/** The one game screen, for a game on this device and for an online room. */
export function GameScreen({ game, onPlayAgain, ...extras }: Props): JSX.Element {
  const text = useText();
  const root = useRef<HTMLElement>(null);
  const director = useDirector(game, root, onPlayAgain);
  const showing = useStore(director.stage);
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
        <h1 class="unseen">{text.title}</h1>
        <RoundButton
          class="menu-button"
          art={gear}
          label={text.menu.open}
          onClick={() => setDialog('menu')}
        />
        <div class="caption">
          <RoundButton
            art={speaker}
            label={text.game.repeat}
            onClick={() => director.stage.repeat(true)}
          />
          <p>{wordsOf(showing.caption, text)}</p>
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
          <Table game={game} director={director} showing={showing} {...extras} />
        )}
        <div class="unseen" role="log">
          {showing.log.map(({ id, line }) => (
            <p key={id}>{line}</p>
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
