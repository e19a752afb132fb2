import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { surroundings } from '../device/surroundings.ts';
import { nameOf, type Game } from '../game/game.ts';
import { language, languageName, LANGUAGES, loadLanguage } from '../language.ts';
import { notify } from '../notices.ts';
import { changeSettings, settings } from '../saving/settings.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { PictureChoice } from '../ui/PictureChoice.tsx';
import { useStore } from '../ui/use-store.ts';
import { LevelChoice } from './SeatDialog.tsx';

function changeLanguage(code: string): void {
  // The address would win over the choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
  changeSettings({ language: code });
  loadLanguage(code).catch(() => notify('offline'));
}

interface Props {
  readonly game?: Game;
  readonly onClose: () => void;
}

export function SettingsDialog({ game, onClose }: Props): JSX.Element {
  const { code, text } = useStore(language);
  const current = useStore(settings);
  // Shown as chosen at once, while its words are still on their way.
  const [picked, setPicked] = useState(code);
  const pick = (next: string): void => {
    setPicked(next);
    changeLanguage(next);
  };
  const lessons = Object.keys(text.teach);
  return (
    <Dialog title={text.menu.settings} onClose={onClose}>
      <PictureChoice
        legend={text.settings.language}
        options={LANGUAGES.map((value) => ({ value, label: languageName(value), lang: value }))}
        value={picked}
        onChange={pick}
      />
      <div>
        {(['voice', 'sounds', 'fast'] as const).map((key) => (
          <Switch
            key={key}
            label={text.settings[key]}
            on={current[key]}
            onChange={(on) => changeSettings({ [key]: on })}
          />
        ))}
        <Switch
          label={text.settings.teach}
          on={!current.learned.includes('flip')}
          onChange={(on) => changeSettings({ learned: on ? [] : lessons })}
        />
      </div>
      {current.voice && !surroundings.hasVoice && <p class="small">{text.settings.noVoice}</p>}
      {game?.seats
        .filter(({ mine }) => mine)
        .map((seat) => (
          <LevelChoice
            key={seat.rabbit}
            rabbit={seat.rabbit}
            legend={text.home.seat(nameOf(seat, text), text.seat.level)}
          />
        ))}
    </Dialog>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
      <span class="knob" />
    </label>
  );
}
