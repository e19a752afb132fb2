import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { sleep } from '../../../art/icons.generated.ts';
import { FLAG } from '../../../art/signs.ts';
import { MIN_PLAYERS, type Rabbit as Colour } from '../../../rules/index.ts';
import { line } from '../../../text/line.ts';
import { labelOf, shown, t } from '../../platform/language.ts';
import { changeRabbit, childOn, homePlayers } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';
import { audio } from '../../session/audio.ts';
import { poke } from '../../ui/scenery/pokes.ts';
import { shake } from '../../ui/motion.ts';
import { SeatAvatar } from '../../ui/Avatar.tsx';
import { coatStyle, Picture } from '../../ui/Picture.tsx';
import { Rabbit } from '../../ui/Rabbit.tsx';

interface Props {
  readonly rabbit: Colour;
  readonly onWho: () => void;
  readonly onEdit: () => void;
}

/** One rabbit at home. A tap wakes it or puts it to bed, and its sign says who plays it. */
export function Burrow({ rabbit, onWho, onEdit }: Props): JSX.Element {
  const { seats, first } = settings.value;
  const { role } = seats[rabbit];
  const who = { rabbit, name: (role === 'child' ? childOn(rabbit) : seats[rabbit])?.name };
  const awake = role !== 'off';
  const den = useRef<HTMLButtonElement>(null);

  function wakeOrTuckIn(): void {
    if (awake && homePlayers().length === MIN_PLAYERS) {
      poke(den.current?.querySelector('.rabbit') ?? null);
      for (const sleeper of document.querySelectorAll('[data-asleep] .rabbit')) shake(sleeper);
      return audio.speak([line('say-two-needed')], true);
    }
    // It wakes as the computer's, so that a poke never leaves a rabbit whom nobody plays.
    changeRabbit(rabbit, { role: awake ? 'off' : 'computer' });
    audio.play(awake ? 'yawn' : 'boing');
    audio.speak([line(awake ? 'say-to-bed' : 'say-woken', { who })], true);
  }

  const label = (what: Parameters<typeof shown>[0]['id']): string =>
    t('labelled', { who, what: shown({ id: what }) });
  return (
    <div class="burrow" data-asleep={!awake || undefined} style={coatStyle(rabbit)}>
      <button
        type="button"
        class="den"
        ref={den}
        aria-label={label(awake ? 'seat-awake' : 'seat-role-off')}
        onClick={wakeOrTuckIn}
      >
        <Rabbit
          rabbit={rabbit}
          pose={awake ? (role === 'child' ? 'wave' : 'sit') : 'asleep'}
          lively={awake}
        />
        {!awake && <Picture art={sleep} class="snore" />}
        {awake && first === rabbit && <Picture art={FLAG} class="flag" />}
      </button>
      <div class="tag">
        {awake && (
          <>
            <button
              type="button"
              class="who"
              aria-label={label(`seat-role-${role}`)}
              onClick={onWho}
            >
              <SeatAvatar rabbit={rabbit} />
            </button>
            <button type="button" class="named" aria-label={label('seat-more')} onClick={onEdit}>
              <bdi>{labelOf(who)}</bdi>
            </button>
          </>
        )}
      </div>
    </div>
  );
}
