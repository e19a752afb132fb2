import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { formatCode } from '../../../protocol/code.ts';
import type { RoomSnapshot } from '../../../protocol/index.ts';
import { useText } from '../language.ts';
import { Button } from '../ui/buttons.tsx';
import { invitation } from './link/invitation.ts';

/** The link, as text to select and as a QR code, and the code to read out. */
export function Invitation({ snapshot }: { readonly snapshot: RoomSnapshot }): JSX.Element {
  const words = useText().online;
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
    <section class="invitation" aria-label={words.invite}>
      <QrCode url={url} label={words.qr} />
      <p class="room-code">
        {words.code} <b>{formatCode(snapshot.code)}</b>
      </p>
      <div class="send">
        {'share' in navigator && <Button label={words.share} onClick={share} />}
        {navigator.clipboard && (
          <Button label={copied ? words.copied : words.copy} onClick={copy} />
        )}
      </div>
      <label class="field">
        <span class="unseen">{words.link}</span>
        <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {reach !== 'anywhere' && <p class="small warning">{words.reach[reach]}</p>}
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
