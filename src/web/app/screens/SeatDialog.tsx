import type { JSX } from 'preact';
import { abacus, child, footprints, robot, sleep } from '../../../art/icons.generated.ts';
import { RABBIT_ART } from '../../../art/rabbits.ts';
import { TICK } from '../../../art/signs.ts';
import { MIN_PLAYERS, type Rabbit } from '../../../rules/index.ts';
import { useText } from '../language.ts';
import {
  changeSeat,
  LEVELS,
  OPPONENTS,
  playersOf,
  ROLES,
  settings,
  type SeatSettings,
} from '../saving/settings.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { PictureChoice } from '../ui/PictureChoice.tsx';
import { useStore } from '../ui/use-store.ts';
import { botArt } from './bot-art.ts';

export const ROLE_ART = { child, computer: robot, off: sleep };
const LEVEL_ART = { guided: footprints, myself: abacus };
const LONGEST_NAME = 40;

interface Props {
  readonly rabbit: Rabbit;
  readonly onClose: () => void;
}

/** Who plays one rabbit. Every change is remembered at once. */
export function SeatDialog({ rabbit, onClose }: Props): JSX.Element {
  const text = useText();
  const current = useStore(settings);
  const seat = current.seats[rabbit];
  const needed = seat.role !== 'off' && playersOf(current).length === MIN_PLAYERS;
  return (
    <Dialog title={text.colour(rabbit)} onClose={onClose}>
      <PictureChoice
        legend={text.seat.role}
        art={RABBIT_ART[rabbit]}
        options={ROLES.map((value) => ({
          value,
          label: text.seat.roles[value],
          art: ROLE_ART[value],
          disabled: value === 'off' && needed,
        }))}
        value={seat.role}
        onChange={(role) => changeSeat(rabbit, { role })}
      />
      {seat.role === 'child' && <LevelChoice rabbit={rabbit} legend={text.seat.level} />}
      {seat.role === 'computer' && (
        <BotChoice value={seat.bot} onChange={(bot) => changeSeat(rabbit, { bot })} />
      )}
      {seat.role !== 'off' && (
        <NameField value={seat.name} onChange={(name) => changeSeat(rabbit, { name })} />
      )}
      <Button class="primary" art={TICK} label={text.done} onClick={onClose} />
    </Dialog>
  );
}

export function LevelChoice({
  rabbit,
  legend,
}: {
  readonly rabbit: Rabbit;
  readonly legend: string;
}): JSX.Element {
  const text = useText();
  return (
    <PictureChoice
      legend={legend}
      options={LEVELS.map((value) => ({
        value,
        label: text.seat.levels[value],
        art: LEVEL_ART[value],
      }))}
      value={useStore(settings).seats[rabbit].level}
      onChange={(level) => changeSeat(rabbit, { level })}
    />
  );
}

export function BotChoice(props: {
  readonly value: string;
  readonly onChange: (bot: SeatSettings['bot']) => void;
}): JSX.Element {
  const text = useText();
  return (
    <PictureChoice
      legend={text.seat.bot}
      options={OPPONENTS.map((value) => ({
        value,
        label: text.seat.bots[value],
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
      {useText().seat.name}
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
