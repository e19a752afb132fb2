import type { ComponentChildren, JSX } from 'preact';
import type { Art } from '../../../art/art.ts';
import { rabbitArt } from '../../../art/rabbits.ts';
import type { Rabbit } from '../../../rules/index.ts';
import { labelOf, t } from '../../platform/language.ts';
import { coatStyle, Picture } from '../../ui/Picture.tsx';

interface Props {
  readonly rabbit: Rabbit;
  readonly name?: string;
  /** Who plays it, in words and as a picture. */
  readonly status: string;
  readonly sign?: Art;
  readonly empty: boolean;
  readonly pressed?: boolean;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

/** A rabbit of the set-up in a room's lobby. */
export function SeatTile(props: Props): JSX.Element {
  const name = labelOf(props);
  return (
    <button
      type="button"
      class="seat"
      data-empty={props.empty || undefined}
      style={coatStyle(props.rabbit)}
      aria-label={t('labelled', { who: name, what: props.status })}
      aria-pressed={props.pressed}
      disabled={!props.onClick}
      onClick={props.onClick}
    >
      <Picture art={rabbitArt(props.rabbit, props.empty ? 'asleep' : 'wave')} class="sitter" />
      {props.sign && <Picture art={props.sign} class="role" />}
      <bdi>{name}</bdi>
      {props.children}
    </button>
  );
}
