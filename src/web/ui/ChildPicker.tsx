import type { ComponentChildren, JSX } from 'preact';
import { PLUS } from '../../art/signs.ts';
import { t } from '../platform/language.ts';
import { MOST_CHILDREN, type Child } from '../profile/child.ts';
import { children, isNew } from '../profile/children.ts';
import { nameOf, Avatar } from './Avatar.tsx';
import './child-picker.css';
import { Picture } from './Picture.tsx';

interface Props {
  readonly chosen: Child | undefined;
  /** Without an id, a new child. */
  readonly onPick: (id?: string) => void;
  readonly children?: ComponentChildren;
}

/** The cloakroom: every child's picture, always in the same place. */
export function ChildPicker({ chosen, onPick, children: more }: Props): JSX.Element {
  const fresh = chosen && isNew(chosen) ? [chosen] : [];
  return (
    <div class="child-picker">
      {[...children(), ...fresh].map((child) => (
        <AvatarButton
          key={child.id}
          label={nameOf(child)}
          pressed={child.id === chosen?.id}
          onClick={() => onPick(child.id)}
        >
          <Avatar of={child} />
        </AvatarButton>
      ))}
      {fresh.length === 0 && children().length < MOST_CHILDREN && (
        <AvatarButton label={t('who-new')} pressed={false} onClick={() => onPick()}>
          <span class="avatar">
            <Picture art={PLUS} />
          </span>
        </AvatarButton>
      )}
      {more}
    </div>
  );
}

export function AvatarButton(props: {
  readonly label: string;
  readonly pressed: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" aria-pressed={props.pressed} onClick={props.onClick}>
      {props.children}
      <bdi>{props.label}</bdi>
    </button>
  );
}
