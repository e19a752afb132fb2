import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { formatCode } from '../../../protocol/code.ts';
import type { RoomSnapshot } from '../../../protocol/index.ts';
import { t } from '../../platform/language.ts';
import { invitation } from '../../session/online/invitation.ts';
import { Button } from '../../ui/buttons.tsx';

/** The link, as text to select and as a QR code, and the code to read out. */
export function Invitation({ snapshot }: { readonly snapshot: RoomSnapshot }): JSX.Element {
  const { url, reach } = invitation(snapshot);
  const [copied, setCopied] = useState(false);
  // Plain http pages have neither, and a person may cancel either.
  const copy = (): void =>
    void navigator.clipboard.writeText(url).then(
      () => setCopied(true),
      () => undefined,
    );
  const share = (): void => void navigator.share({ url }).catch(() => undefined);
  return (
    <section class="invitation" aria-label={t('room-invite')}>
      <QrCode url={url} label={t('room-qr')} />
      <p class="room-code">
        {t('room-code')} <b>{formatCode(snapshot.code)}</b>
      </p>
      <div class="send">
        {'share' in navigator && <Button label={t('room-share')} onClick={share} />}
        {navigator.clipboard && (
          <Button label={copied ? t('room-copied') : t('room-copy')} onClick={copy} />
        )}
      </div>
      <label class="field">
        <span class="unseen">{t('room-link')}</span>
        <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {reach !== 'anywhere' && <p class="small warning">{t(`room-reach-${reach}`)}</p>}
    </section>
  );
}

function QrCode({ url, label }: { readonly url: string; readonly label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={squares.join('')} />
    </svg>
  );
}
