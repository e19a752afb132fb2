// The controls that set up a rabbit, at home and in a room's lobby.
import type { JSX } from 'preact';
import { footprints } from '../../art/icons.generated.ts';
import { abacus } from '../../art/later-icons.generated.ts';
import type { Rabbit } from '../../rules/index.ts';
import { t } from '../platform/language.ts';
import { changeSeat, LEVELS, OPPONENTS, settings, type SeatSettings } from '../profile/settings.ts';
import { botArt } from './bot-art.ts';
import { PictureChoice } from './PictureChoice.tsx';

const LEVEL_ART = { guided: footprints, myself: abacus };
const LONGEST_NAME = 40;

export function LevelChoice({
  rabbit,
  legend,
}: {
  readonly rabbit: Rabbit;
  readonly legend: string;
}): JSX.Element {
  return (
    <PictureChoice
      legend={legend}
      options={LEVELS.map((value) => ({
        value,
        label: t(`seat-level-${value}`),
        art: LEVEL_ART[value],
      }))}
      value={settings.value.seats[rabbit].level}
      onChange={(level) => changeSeat(rabbit, { level })}
    />
  );
}

export function BotChoice(props: {
  readonly value: string;
  readonly onChange: (bot: SeatSettings['bot']) => void;
}): JSX.Element {
  return (
    <PictureChoice
      legend={t('seat-bot')}
      options={OPPONENTS.map((value) => ({
        value,
        label: t(`seat-bot-${value}`),
        art: botArt(value),
      }))}
      value={OPPONENTS.find((bot) => bot === props.value)}
      onChange={props.onChange}
    />
  );
}

export function NameField(props: {
  readonly value: string;
  readonly onChange: (name: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span>{t('seat-name')}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST_NAME}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
