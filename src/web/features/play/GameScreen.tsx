import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gear, speaker } from '../../../art/icons.generated.ts';
import { isTogether } from '../../../rules/index.ts';
import type { Line } from '../../../text/line.ts';
import { Director } from '../../director/director.ts';
import { goHome } from '../../platform/history.ts';
import { shown, t } from '../../platform/language.ts';
import type { Game } from '../../session/game.ts';
import { loadGame, playAgain } from '../../session/local/start.ts';
import { Garden, useFidgets } from '../../ui/Garden.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { RoundButton } from '../../ui/buttons.tsx';
import { memo } from '../../ui/memo.tsx';
import { Menu } from '../grown-ups/index.ts';
import { Playfield } from './Playfield.tsx';
import type { Extras } from './extras.ts';
import { focusStep, moveFocus } from './focus.ts';
import './game.css';
import { Picnic } from './later.ts';
import './layouts.css';
import { useDirector } from './use-director.ts';

interface Props extends Extras {
  readonly game: Game;
  readonly onPlayAgain: () => void;
}

/** The game in this device's storage. */
export function LocalGameScreen(): JSX.Element | null {
  const [game] = useState(loadGame);
  useLayoutEffect(() => (game ? () => game.close() : goHome()), []);
  return game && <GameScreen game={game} onPlayAgain={() => playAgain(game.record.players)} />;
}

/** The one game screen, for a game on this device and for an online room. */
export function GameScreen({ game, onPlayAgain, ...extras }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const director = useDirector(game, root, onPlayAgain);
  return <GameView {...{ game, director, root }} {...extras} />;
}

interface ViewProps extends Extras {
  readonly game: Game;
  readonly director: Director;
  readonly root: RefObject<HTMLElement>;
}

/** Draws what the director is showing. */
export function GameView({ game, director, root, ...extras }: ViewProps): JSX.Element {
  const showing = director.stage.showing.value;
  const { ask, armed, laid, miss, scene } = showing;
  const [menuOpen, setMenuOpen] = useState(false);
  const isCounting = scene.count > 0 || ['count', 'land', 'number'].includes(ask?.kind ?? '');
  useFidgets(root);
  useLayoutEffect(() => {
    if (armed && root.current) focusStep(root.current);
    // Stepping through the cards by key takes its time.
    if (document.documentElement.hasAttribute('data-keys')) director.asker.linger();
  }, [ask, armed]);

  return (
    <>
      <main
        ref={root}
        class={laid ? 'game picnic' : 'game playing'}
        data-players={game.seats.length}
        data-online={game.online || undefined}
        data-together={isTogether(game.view) || undefined}
        data-calm={isCounting || undefined}
        style={{ '--tempo': showing.tempo, '--players': game.seats.length }}
        onKeyDown={(event) => moveFocus(event.currentTarget, event)}
      >
        <Garden party={laid !== null} />
        <h1 class="unseen">{t('title')}</h1>
        <RoundButton
          class="menu-button"
          art={gear}
          label={t('home-menu')}
          onClick={() => setMenuOpen(true)}
        />
        <div class="caption">
          <p>{[...(miss ? [miss.line] : []), ...showing.caption].map(shown).join(' ')}</p>
          <button
            type="button"
            data-repeats
            aria-label={t('game-repeat')}
            onClick={() => director.stage.repeat(true)}
          >
            <Picture art={speaker} />
          </button>
        </div>
        {extras.prompt}
        {laid ? (
          <Picnic {...{ game, director, showing, laid }} onClose={goHome} {...extras} />
        ) : (
          <Playfield game={game} director={director} showing={showing} {...extras} />
        )}
        <div class="unseen" role="log">
          {showing.log.map(({ id, lines }) => (
            <Entry key={id} lines={lines} />
          ))}
        </div>
      </main>
      {menuOpen && (
        <Menu game={game} onClose={() => setMenuOpen(false)}>
          {extras.menu}
        </Menu>
      )}
    </>
  );
}

/** Its own component, so that it is worded again only when the language changes. */
const Entry = memo(({ lines }: { readonly lines: readonly Line[] }) => (
  <p>{lines.map(shown).join(' ')}</p>
));
