import type { JSX } from 'preact';
import { formatCode } from '../../../protocol/code.ts';
import type { RoomSnapshot } from '../../../protocol/index.ts';
import { t } from '../../platform/language.ts';
import { invitation } from '../../session/online/invitation.ts';
import { Sharing } from '../../ui/Sharing.tsx';

/** The room's link, and its code to read out. */
export function RoomAddress({ snapshot }: { readonly snapshot: RoomSnapshot }): JSX.Element {
  return (
    <Sharing {...invitation(snapshot)} title={t('room-invite')} label={t('room-link')}>
      <p class="room-code">
        {t('room-code')} <b>{formatCode(snapshot.code)}</b>
      </p>
    </Sharing>
  );
}
