import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printer } from '../../../art/later-icons.ts';
import { download } from '../../platform/download.ts';
import { t, text } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { PictureChoice } from '../../ui/PictureChoice.tsx';

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** The PDFs are not kept for offline use, and a plain link would fail without a word. */
async function fetchPdf(
  event: JSX.TargetedMouseEvent<HTMLAnchorElement>,
  name: string,
): Promise<void> {
  event.preventDefault();
  try {
    const response = await fetch(event.currentTarget.href);
    if (!response.ok) throw new Error(response.statusText);
    download(name, await response.blob(), 'application/pdf');
  } catch {
    notify('notice-no-pdf');
  }
}

/** Links to the PDFs that the build puts beside the page, so it needs no server. */
export function PrintDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { code } = text.value;
  const [paper, setPaper] = useState(USES_LETTER.test(navigator.language) ? 'letter' : 'a4');
  const [fold, setFold] = useState(false);
  const [littleInk, setLittleInk] = useState(false);
  const edition = `rabbit-race-${code}-${paper}${fold ? '-fold' : ''}`;
  const name = `${edition}${littleInk ? '-little-ink' : ''}.pdf`;
  return (
    <Dialog title={t('print-title')} onClose={onClose}>
      <p>{t('print-about')}</p>
      <PictureChoice
        legend={t('print-paper')}
        options={[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ]}
        value={paper}
        onChange={setPaper}
      />
      <PictureChoice
        legend={t('print-printer')}
        options={[
          { value: false, label: t('print-both-sides') },
          { value: true, label: t('print-one-side') },
        ]}
        value={fold}
        onChange={setFold}
      />
      <PictureChoice
        legend={t('print-ink')}
        options={[
          { value: false, label: t('print-full-colour') },
          { value: true, label: t('print-little-ink') },
        ]}
        value={littleInk}
        onChange={setLittleInk}
      />
      <a
        class="button primary"
        href={`./print/${name}`}
        download={name}
        onClick={(event) => void fetchPdf(event, name)}
      >
        <Picture art={printer} />
        {t('print-download')}
      </a>
    </Dialog>
  );
}
