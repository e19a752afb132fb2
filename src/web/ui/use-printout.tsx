import { render, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import './printout.css';

/** While this is in use, printing the page gives `Content`, in an element of this class, and nothing else. */
export function usePrintout(name: string, Content: () => JSX.Element): void {
  useLayoutEffect(() => {
    const paper = document.body.appendChild(document.createElement('div'));
    paper.className = `printout ${name}`;
    document.documentElement.toggleAttribute('data-printout', true);
    render(<Content />, paper);
    return () => {
      render(null, paper);
      paper.remove();
      document.documentElement.toggleAttribute('data-printout', false);
    };
  }, []);
}
