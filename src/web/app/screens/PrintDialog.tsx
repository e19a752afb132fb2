import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printer } from '../../../art/icons.generated.ts';
import { Picture } from '../../board/Picture.tsx';
import { language } from '../language.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { PictureChoice } from '../ui/PictureChoice.tsx';
import { useStore } from '../ui/use-store.ts';

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/** Links to the PDFs that the build puts beside the page, so it needs no server. */
export function PrintDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { code, text } = useStore(language);
  const [paper, setPaper] = useState(USES_LETTER.test(navigator.language) ? 'letter' : 'a4');
  const [fold, setFold] = useState(false);
  return (
    <Dialog title={text.print.title} onClose={onClose}>
      <p>{text.print.about}</p>
      <PictureChoice
        legend={text.print.paper}
        options={[
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ]}
        value={paper}
        onChange={setPaper}
      />
      <PictureChoice
        legend={text.print.printer}
        options={[
          { value: false, label: text.print.bothSides },
          { value: true, label: text.print.oneSide },
        ]}
        value={fold}
        onChange={setFold}
      />
      <a
        class="button primary"
        href={`./print/rabbit-race-${code}-${paper}${fold ? '-fold' : ''}.pdf`}
        download
      >
        <Picture art={printer} />
        {text.print.download}
      </a>
    </Dialog>
  );
}
