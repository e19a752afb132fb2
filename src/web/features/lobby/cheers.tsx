import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Art } from '../../../art/art.ts';
import { heart } from '../../../art/icons.ts';
import { clap, party, wave, wow } from '../../../art/later-icons.ts';
import { CARROT } from '../../../art/pieces.ts';
import type { Cheer, Cheered } from '../../../protocol/index.ts';
import { t } from '../../platform/language.ts';
import type { RoomLink } from '../../session/online/index.ts';
import { Picture } from '../../ui/Picture.tsx';
import { RoundButton } from '../../ui/buttons.tsx';
import { MOTION } from '../../ui/tokens.ts';

const CHEERS = {
  '👏': [clap, 'clap'],
  '🎉': [party, 'party'],
  '❤️': [heart, 'heart'],
  '😮': [wow, 'wow'],
  '🥕': [CARROT, 'carrot'],
  '👋': [wave, 'wave'],
} as const satisfies Record<Cheer, readonly [Art, string]>;

/** As many as fit beside the hint and the button for silence on a small phone. */
const OFFERED: readonly Cheer[] = ['👏', '❤️', '👋'];

/** The cheers on show, one for each rabbit at most. */
export function useCheers(link: RoomLink): readonly Cheered[] {
  const [cheers, setCheers] = useState<readonly Cheered[]>([]);
  function cheer(cheered: Cheered): void {
    setCheers((all) => [...all.filter(({ rabbit }) => rabbit !== cheered.rabbit), cheered]);
    setTimeout(() => setCheers((all) => all.filter((each) => each !== cheered)), MOTION.cheer);
  }
  useEffect(() => link.subscribe({ cheer }), []);
  return cheers;
}

export function CheerButtons({
  link,
  latest,
}: {
  readonly link: RoomLink;
  readonly latest?: Cheered;
}): JSX.Element {
  const word = (cheer: Cheer): string => t(`room-cheer-${CHEERS[cheer][1]}`);
  return (
    <div class="cheers">
      {OFFERED.map((cheer) => (
        <RoundButton
          key={cheer}
          art={CHEERS[cheer][0]}
          label={word(cheer)}
          onClick={() => void link.cheer(cheer)}
        />
      ))}
      <span class="unseen" aria-live="polite">
        {latest &&
          t('labelled', { who: t('colour', { rabbit: latest.rabbit }), what: word(latest.cheer) })}
      </span>
    </div>
  );
}

export function CheerBubble({ cheered }: { readonly cheered?: Cheered }): JSX.Element | null {
  return cheered ? (
    <span key={cheered.cheer} class="cheer" data-cheer={cheered.cheer}>
      <Picture art={CHEERS[cheered.cheer][0]} />
    </span>
  ) : null;
}
