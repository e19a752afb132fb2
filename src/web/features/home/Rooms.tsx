import type { JSX } from 'preact';
import { rabbitArt } from '../../../art/rabbits.ts';
import { formatCode } from '../../../protocol/code.ts';
import { go } from '../../platform/history.ts';
import { labelOf, t } from '../../platform/language.ts';
import { knownRooms } from '../../profile/rooms.ts';
import { Picture } from '../../ui/Picture.tsx';

import './rooms.css';

export function Rooms(): JSX.Element {
  return (
    <div class="rooms">
      {knownRooms.unfinished.map(({ id, code, seats }) => (
        <button
          key={id}
          type="button"
          class="button known-room"
          onClick={() => go({ screen: 'room', id })}
        >
          {seats.map(({ rabbit }) => (
            <Picture key={rabbit} art={rabbitArt(rabbit)} />
          ))}
          <span>
            <span>{t('home-room', { code: formatCode(code) })}</span>
            <span class="small">{seats.map(labelOf).join(', ')}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
