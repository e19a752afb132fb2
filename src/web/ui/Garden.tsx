// What makes the garden live comes after the first load. Until then it is merely still.
import { signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

export const life = signal<typeof import('./life/index.ts') | null>(null);

export async function loadLife(): Promise<void> {
  life.value ??= await import('./life/index.ts');
}

/** Behind a screen, which sets `--horizon`. Sky and lawn are there at once, so nothing shifts. */
export function Garden({ party = false }: { readonly party?: boolean }): JSX.Element {
  const Scenery = life.value?.Scenery;
  return (
    <div class="garden" aria-hidden="true">
      {Scenery && <Scenery party={party} />}
    </div>
  );
}

/** Gives the reply of whatever was poked, if it has one. */
export function poke(target: EventTarget | null): void {
  life.peek()?.reply((target as Element | null)?.closest('[data-poke]'));
}

/** Lets the rabbits inside `root` blink and twitch for as long as it is on the screen. */
export function useFidgets(root: RefObject<HTMLElement>): void {
  const fidget = life.value?.fidget;
  useEffect(() => fidget?.(root.current as HTMLElement), [fidget]);
}
