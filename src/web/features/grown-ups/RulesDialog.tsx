import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { speaker } from '../../../art/icons.ts';
import { DETAILS, HOUSE_RULES, rulePicture, RULES, type Rule } from '../../../art/rule-pictures.ts';
import { GAMES } from '../../../rules/index.ts';
import { ruleLine } from '../../../text/rules.ts';
import { shown, t } from '../../platform/language.ts';
import { audio } from '../../session/audio.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './rules.css';

/** The rules in pictures. A tap on one reads it aloud. */
export function RulesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  useEffect(() => audio.hush, []);
  return (
    <Dialog title={t('rules-title')} class="wide" onClose={onClose}>
      <Pictures rules={RULES} />
      <h3>{t('rules-details')}</h3>
      <ul class="rule-details">
        {DETAILS.map((rule) => (
          <li key={rule}>{shown(ruleLine(rule, GAMES))}</li>
        ))}
      </ul>
      <h3>{t('rules-house')}</h3>
      <p>{t('rules-ours')}</p>
      <Pictures rules={HOUSE_RULES} />
    </Dialog>
  );
}

function Pictures({ rules }: { readonly rules: readonly Rule[] }): JSX.Element {
  return (
    <ol class="rules">
      {rules.map((rule) => (
        <li key={rule}>
          <button type="button" onClick={() => audio.speak([ruleLine(rule, GAMES)], true)}>
            <Picture art={rulePicture(rule)} />
            <span>
              {audio.hasVoice && <Picture art={speaker} />}
              <span>{shown(ruleLine(rule, GAMES))}</span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
