import type { ComponentChildren, JSX } from 'preact';
import { guest } from '../../art/icons.ts';
import { PLUS } from '../../art/signs.ts';
import { t } from '../platform/language.ts';
import { freeAvatar } from '../profile/avatars.ts';
import type { Child } from '../profile/child.ts';
import { childById, everybody } from '../profile/children.ts';
import { atThisDevice, GUEST, hasRoomFor, homeChildren, newPlayer } from '../profile/seating.ts';
import { Avatar, nameOf, Sign } from './Avatar.tsx';
import { Picture } from './Picture.tsx';
import './player-picker.css';

interface Props {
  /** An id, or `GUEST`. */
  readonly chosen?: string;
  /** The ids of those who cannot be picked. */
  readonly without?: readonly string[];
  /** What a new player is called. */
  readonly name?: string;
  /** Called before a new child is made. */
  readonly onAdding?: () => void;
  /** With an id, or `GUEST`. */
  readonly onPick: (id: string) => void;
  readonly children?: ComponentChildren;
}

const FEW = 8;

/** Nothing was ever chosen for them or noted of them. */
const isBlank = ({ name, versions, games, tries, learned }: Child): boolean =>
  [name, Object.keys(versions), games, Object.keys(tries), learned].every(({ length }) => !length);

/** Everybody's picture, always in the same place, and then the ways to play without one. */
export function PlayerPicker(props: Props): JSX.Element {
  const { chosen, without = [], name = '', onPick } = props;
  const current = childById(chosen);
  const here = atThisDevice();
  const isTaken = (child: Child): boolean => without.some((id) => childById(id) === child);

  // A blank record that nobody has is used again, so that tapping here ten times leaves one.
  function add(isGrownUp: boolean): void {
    if (!isGrownUp) props.onAdding?.();
    const isFree = (each: Child): boolean =>
      each === current || !(isTaken(each) || homeChildren().includes(each));
    const blank = atThisDevice().find(
      (each) => !name && each.isGrownUp === isGrownUp && isBlank(each) && isFree(each),
    );
    onPick((blank ?? newPlayer({ name, isGrownUp }))?.id ?? GUEST);
  }
  return (
    <div class="player-picker">
      {here.length > 0 && (
        <div
          class="avatars"
          data-few={here.length <= FEW || undefined}
          style={{ '--columns': here.length > 4 ? Math.ceil(here.length / 2) : 4 }}
        >
          {here.map((child) => (
            <PickerButton
              key={child.id}
              label={nameOf(child)}
              pressed={child === current}
              disabled={isTaken(child)}
              onClick={() => onPick(child.id)}
            >
              <Avatar of={child} />
            </PickerButton>
          ))}
        </div>
      )}
      <div class="avatars others">
        {hasRoomFor(false) && (
          <PickerButton label={t('who-new')} onClick={() => add(false)}>
            <Sign art={PLUS} />
          </PickerButton>
        )}
        {hasRoomFor(true) && (
          <PickerButton label={t('who-grown-up')} onClick={() => add(true)}>
            <span class="new-grown-up">
              <Avatar of={freeAvatar(everybody(), true)} />
              <Picture art={PLUS} />
            </span>
          </PickerButton>
        )}
        <PickerButton
          label={t('who-guest')}
          pressed={chosen === GUEST}
          onClick={() => onPick(GUEST)}
        >
          <Sign art={guest} />
        </PickerButton>
        {props.children}
      </div>
    </div>
  );
}

export function PickerButton(props: {
  readonly label: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { label, pressed, children, ...rest } = props;
  return (
    <button type="button" aria-pressed={pressed} {...rest}>
      {children}
      <bdi>{label}</bdi>
    </button>
  );
}
