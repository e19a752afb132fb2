import type { ComponentChildren, JSX } from 'preact';
import { PAW } from '../../art/signs.ts';
import { Picture } from '../ui/Picture.tsx';

interface Props {
  readonly class: string;
  readonly label: string;
  readonly pointed?: boolean;
  /** Where the keyboard goes first. */
  readonly next?: boolean;
  readonly skipped?: boolean;
  readonly style?: JSX.CSSProperties;
  readonly onTap: () => void;
  readonly children?: ComponentChildren;
}

/** A button that answers the current step. */
export function StepButton(props: Props): JSX.Element {
  return (
    <button
      type="button"
      class={props.class}
      style={props.style}
      data-step
      data-pointed={props.pointed || undefined}
      data-next={props.next || undefined}
      aria-label={props.label}
      tabIndex={props.skipped ? -1 : undefined}
      onClick={props.onTap}
    >
      {props.children}
      {props.pointed && (
        <span class="paw">
          <Picture art={PAW} />
        </span>
      )}
    </button>
  );
}
