import type { JSX } from 'preact';
import { speaker } from '../../../art/icons.generated.ts';
import { baseLanguage } from '../../../text/choose.ts';
import { line } from '../../../text/line.ts';
import { t, text } from '../../platform/language.ts';
import { voice } from '../../platform/voice.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { RoundButton } from '../../ui/buttons.tsx';
import { audio } from '../../session/audio.ts';

/** No list tells which of a device's voices really work and sound well, so a grown-up can listen. */
export function VoiceChoice(): JSX.Element {
  const { code } = text.value;
  const voices = voice.voicesFor(code);
  if (voices.length === 0) return <p class="small">{t('settings-no-voice')}</p>;

  const listen = (): void => audio.speak([line('settings-sample')], true);
  function choose(name: string): void {
    const language = baseLanguage(code);
    const others = settings.value.voices.filter((each) => each.language !== language);
    changeSettings({ voices: [...others, { language, name }] });
    listen();
  }
  return (
    <div class="voice-choice">
      <label class="field">
        <span>{t('settings-which-voice')}</span>
        <select
          value={voice.voiceFor(code)?.name}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {voices.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <RoundButton art={speaker} label={t('settings-listen')} onClick={listen} />
    </div>
  );
}
