import type { JSX } from 'preact';
import { LONGEST_NAME } from '../profile/child.ts';

interface Props extends Omit<JSX.InputHTMLAttributes, 'onChange'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

/** One line to type. */
export function Field({ label, onChange, ...input }: Props): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST_NAME}
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
