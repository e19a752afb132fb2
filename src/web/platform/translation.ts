import { options } from 'preact';

/**
 * A browser that translates the page swaps its text nodes for its own, and Preact goes on writing
 * to the old ones. So an element whose words have changed, but not on screen, is given them anew.
 */
export function surviveTranslation(): void {
  const written = new WeakMap<Element, string>();
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const { children } = vnode.props;
    const isWords = typeof children === 'string' || typeof children === 'number';
    if (isWords && typeof vnode.type === 'string' && !vnode.ref) {
      const words = String(children);
      vnode.ref = (element: Element | null): void => {
        if (!element || written.get(element) === words) return;
        written.set(element, words);
        if (element.textContent !== words) element.textContent = words;
      };
    }
    earlier?.(vnode);
  };
}
