import type { JSX } from 'preact';
import type { Art } from '../../art/art.ts';
import { Picture } from './Picture.tsx';

interface Props {
  readonly label: string;
  readonly art?: Art;
  readonly class?: string;
  readonly disabled?: boolean;
  /** It may be tapped again at once. */
  readonly 'data-repeats'?: true;
  readonly onClick: () => void;
}

/** A picture alone. */
export function RoundButton({
  art,
  label,
  class: name = '',
  ...rest
}: Props & { art: Art }): JSX.Element {
  return (
    <button type="button" class={`round ${name}`} aria-label={label} title={label} {...rest}>
      <Picture art={art} />
    </button>
  );
}

export function Button({ art, label, class: name = '', ...rest }: Props): JSX.Element {
  return (
    <button type="button" class={`button ${name}`} {...rest}>
      {art && <Picture art={art} />}
      <span>{label}</span>
    </button>
  );
}
