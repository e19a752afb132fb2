/** Plays an animation that is only for show, unless the player has asked for less motion. */
export function animate(element: Element | null, frames: Keyframe[], duration: number): void {
  if (duration > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
    element?.animate(frames, { duration });
  }
}
