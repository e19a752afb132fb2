import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { speaker } from '../../../art/icons.generated.ts';
import { rulePicture, RULES } from '../../../art/rule-pictures.ts';
import { Picture } from '../../board/Picture.tsx';
import { surroundings } from '../device/surroundings.ts';
import { useText } from '../language.ts';
import { Dialog } from '../ui/Dialog.tsx';
import './rules.css';

/** The rules in pictures. A tap on one reads it aloud. */
export function RulesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const text = useText();
  useEffect(() => () => surroundings.speak('', true), []);
  return (
    <Dialog title={text.rules.title} class="wide" onClose={onClose}>
      <ol class="rules">
        {RULES.map((rule) => (
          <li key={rule}>
            <button type="button" onClick={() => surroundings.speak(text.rules[rule], true)}>
              <Picture art={rulePicture(rule)} />
              <span>
                {surroundings.hasVoice && <Picture art={speaker} />}
                {text.rules[rule]}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
