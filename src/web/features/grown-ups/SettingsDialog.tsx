import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeLanguage, languageName, LANGUAGES, t, text } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { dropParameter } from '../../platform/visit.ts';
import { changeSettings, LESSONS, settings } from '../../profile/settings.ts';
import type { Game } from '../../session/game.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { PictureChoice } from '../../ui/PictureChoice.tsx';
import { LevelChoice } from '../../ui/seats.tsx';
import { VoiceChoice } from './VoiceChoice.tsx';

interface Props {
  readonly game?: Game;
  readonly onClose: () => void;
}

export function SettingsDialog({ game, onClose }: Props): JSX.Element {
  const { code } = text.value;
  const current = settings.value;
  // Shown as chosen at once, while its words are still on their way.
  const [picked, setPicked] = useState(code);
  const pick = (next: string): void => {
    setPicked(next);
    dropParameter('lang');
    changeSettings({ language: next });
    changeLanguage(next).catch(() => notify('notice-offline'));
  };
  return (
    <Dialog title={t('menu-settings')} onClose={onClose}>
      <PictureChoice
        legend={t('settings-language')}
        options={LANGUAGES.map((value) => ({ value, label: languageName(value), lang: value }))}
        value={picked}
        onChange={pick}
      />
      <div>
        {(['voice', 'sounds', 'fast'] as const).map((key) => (
          <Switch
            key={key}
            label={t(`settings-${key}`)}
            on={current[key]}
            onChange={(on) => changeSettings({ [key]: on })}
          />
        ))}
        <Switch
          label={t('settings-teach')}
          on={LESSONS.some((lesson) => !current.learned.includes(lesson))}
          onChange={(on) => changeSettings({ learned: on ? [] : [...LESSONS] })}
        />
      </div>
      {current.voice && <VoiceChoice />}
      {game?.seats
        .filter(({ mine }) => mine)
        .map((seat) => (
          <LevelChoice
            key={seat.rabbit}
            rabbit={seat.rabbit}
            legend={t('labelled', { who: seat, what: t('seat-level') })}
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
      <span>{label}</span>
      <span class="knob" />
    </label>
  );
}
