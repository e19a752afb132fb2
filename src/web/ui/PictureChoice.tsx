import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Art } from '../../art/art.ts';
import { Picture } from './Picture.tsx';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly art?: Art;
  readonly lang?: string;
  readonly disabled?: boolean;
}

interface Props<Value> {
  readonly legend: string;
  readonly art?: Art;
  readonly options: readonly Option<Value>[];
  readonly value: Value | undefined;
  /** Pinned on the chosen one. */
  readonly mark?: Art;
  /** Leaves the labels to screen readers. */
  readonly bare?: boolean;
  readonly onChange: (value: Value) => void;
}

/** Radio buttons that look like a row of pictures. */
export function PictureChoice<Value>(props: Props<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class={props.bare ? 'choice bare' : 'choice'}>
      <legend>
        {props.art && <Picture art={props.art} />}
        <span>{props.legend}</span>
      </legend>
      <div>
        {props.options.map(({ value, label, art, lang, disabled }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            <span class="option">
              {art && <Picture art={art} />}
              {props.mark && value === props.value && <Picture art={props.mark} class="mark" />}
              <span lang={lang} class={props.bare ? 'unseen' : undefined}>
                {label}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
