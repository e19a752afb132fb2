import type { ComponentChildren, JSX } from 'preact';
import type { Pose } from '../../art/poses.ts';
import { portraitArt, rabbitArt } from '../../art/rabbits.ts';
import type { Rabbit as Colour } from '../../rules/index.ts';
import { Picture } from './Picture.tsx';

interface Props {
  readonly rabbit: Colour;
  readonly pose: Pose;
  readonly hat?: string | null;
  readonly portrait?: boolean;
  /** Whether it fidgets, beyond blinking. */
  readonly lively?: boolean;
  readonly children?: ComponentChildren;
}

/** A rabbit that blinks and answers a poke. It is as high as whatever holds it. */
export function Rabbit({ rabbit, pose, hat, portrait, lively, children }: Props): JSX.Element {
  return (
    <span
      class="rabbit"
      data-coat={rabbit}
      data-pose={pose}
      data-poke="rabbit"
      data-lively={lively || undefined}
    >
      <Picture art={(portrait ? portraitArt : rabbitArt)(rabbit, pose, hat ?? undefined)} />
      {children}
    </span>
  );
}
