import type { JSX } from 'preact';
import type { Art } from '../../../art/art.ts';
import { clap, party, wave, wow } from '../../../art/cheers.generated.ts';
import { heart } from '../../../art/icons.generated.ts';
import { CARROT } from '../../../art/pieces.ts';
import type { Cheer, Cheered } from '../../../protocol/index.ts';
import type { Text } from '../../../text/text.ts';
import { Picture } from '../../board/Picture.tsx';
import { useText } from '../language.ts';
import { RoundButton } from '../ui/buttons.tsx';
import type { RoomLink } from './link/index.ts';

const CHEERS: Record<Cheer, readonly [Art, keyof Text['online']['cheers']]> = {
  '👏': [clap, 'clap'],
  '🎉': [party, 'party'],
  '❤️': [heart, 'heart'],
  '😮': [wow, 'wow'],
  '🥕': [CARROT, 'carrot'],
  '👋': [wave, 'wave'],
};

/** As many as fit beside the hint on a small phone. */
const OFFERED: readonly Cheer[] = ['👏', '❤️', '😮', '👋'];

export function CheerButtons({
  link,
  latest,
}: {
  readonly link: RoomLink;
  readonly latest?: Cheered;
}): JSX.Element {
  const text = useText();
  const word = (cheer: Cheer): string => text.online.cheers[CHEERS[cheer][1]];
  return (
    <>
      {OFFERED.map((cheer) => (
        <RoundButton
          key={cheer}
          art={CHEERS[cheer][0]}
          label={word(cheer)}
          onClick={() => void link.cheer(cheer)}
        />
      ))}
      <span class="unseen" aria-live="polite">
        {latest && text.home.seat(text.colour(latest.rabbit), word(latest.cheer))}
      </span>
    </>
  );
}

export function CheerBubble({ cheered }: { readonly cheered?: Cheered }): JSX.Element | null {
  return cheered ? (
    <span key={cheered.cheer} class="cheer" data-cheer={cheered.cheer}>
      <Picture art={CHEERS[cheered.cheer][0]} />
    </span>
  ) : null;
}
