import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Toggle({ label, on, onChange }: Props): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      <span>{label}</span>
      <span class="knob" />
    </label>
  );
}
