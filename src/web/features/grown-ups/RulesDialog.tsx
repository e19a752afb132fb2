import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { speaker } from '../../../art/icons.generated.ts';
import { rulePicture, RULES } from '../../../art/rule-pictures.ts';
import { line } from '../../../text/line.ts';
import { t } from '../../platform/language.ts';
import { device } from '../../ui/device.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './rules.css';

/** The rules in pictures. A tap on one reads it aloud. */
export function RulesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  useEffect(() => device.hush, []);
  return (
    <Dialog title={t('rules-title')} class="wide" onClose={onClose}>
      <ol class="rules">
        {RULES.map((rule) => (
          <li key={rule}>
            <button type="button" onClick={() => device.speak([line(`rules-${rule}`)], true)}>
              <Picture art={rulePicture(rule)} />
              <span>
                {device.hasVoice && <Picture art={speaker} />}
                <span>{t(`rules-${rule}`)}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
