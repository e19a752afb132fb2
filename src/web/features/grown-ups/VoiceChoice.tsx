import type { JSX } from 'preact';
import { speaker } from '../../../art/icons.ts';
import { baseLanguage } from '../../../text/choose.ts';
import { line } from '../../../text/line.ts';
import { t, text } from '../../platform/language.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { audio, deviceVoice, recordings } from '../../session/audio.ts';
import { RoundButton } from '../../ui/buttons.tsx';

/** The value of the recorded voice's option, which no device's voice is named. */
const RECORDED = '';

/** No list tells which of a device's voices really work and sound well, so a grown-up can listen. */
export function VoiceChoice(): JSX.Element {
  const code = text.value.languageAloud;
  const voices = deviceVoice.voicesFor(code);
  const isRecorded = recordings.offers(code);
  if (voices.length === 0 && !isRecorded) return <p class="small">{t('settings-no-voice')}</p>;

  const listen = (): void => audio.speak([line('settings-sample')], true);
  function choose(name: string): void {
    const language = baseLanguage(code);
    const others = settings.value.voices.filter((each) => each.language !== language);
    if (name === RECORDED) changeSettings({ deviceVoice: false });
    // Choosing among the voices of a language without recordings leaves the other languages as they are.
    else
      changeSettings({
        voices: [...others, { language, name }],
        ...(isRecorded && { deviceVoice: true }),
      });
    listen();
  }
  const fromDevice =
    settings.value.deviceVoice || !isRecorded ? deviceVoice.voiceFor(code) : undefined;
  return (
    <div class="voice-choice">
      <label class="field">
        <span>{t('settings-which-voice')}</span>
        <select
          value={fromDevice?.name ?? RECORDED}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {isRecorded && <option value={RECORDED}>{t('settings-own-voice')}</option>}
          {voices.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <RoundButton art={speaker} label={t('settings-listen')} onClick={listen} />
    </div>
  );
}
