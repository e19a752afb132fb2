import { Component, type ComponentType, type JSX } from 'preact';

/** Draws `Part` again only when a prop or a signal that it reads has changed. Most steps leave most of the board alone. */
export function memo<Props extends object>(
  Part: (props: Props) => JSX.Element | null,
): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys(next) as (keyof Props)[]).some(
        (key) => next[key] !== (this.props as Props)[key],
      );
    }

    override render(): JSX.Element {
      return <Part {...(this.props as Props)} />;
    }
  };
}
