/**
 * Runs in the page, and lists what is cramped, cut off or covered. Dialogs and the lobby may scroll;
 * the home screen and the game may not.
 */
export function layoutFaults() {
  // Not every browser can be asked for reduced motion, and a button that is popping up is still small.
  for (const animation of document.getAnimations()) animation.cancel();
  const faults = [];
  const scope =
    [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const scroller = scope.querySelector('.sheet') ?? scope;
  const scrolls = scope.matches('dialog, .lobby') || scope.querySelector('.known-room');
  if (scroller.scrollWidth > scroller.clientWidth + 1 && !scope.matches('.game, .home'))
    faults.push('scrolls sideways');
  // 2 cm is 76 CSS pixels.
  const least = scope.matches('.game, .home') && Math.min(innerWidth, innerHeight) > 700 ? 76 : 44;
  const nameOf = (part) => part.getAttribute('aria-label') ?? (part.textContent || part.className);
  const targets = 'button, input, select, a.button, .board, .card, .basket, .results';
  for (const target of scope.querySelectorAll(targets)) {
    if (target.getClientRects().length === 0) continue;
    const { left, right, top, bottom, width, height } = target.getBoundingClientRect();
    const name = nameOf(target);
    // Nobody taps a basket or a card of the review, and the smallest windows have no room to spare.
    const exempt =
      target.matches('dialog .card') ||
      (target.matches('.basket') &&
        Math.min(innerWidth, innerHeight) < 460 &&
        innerWidth < 1.45 * innerHeight &&
        innerHeight < 1.45 * innerWidth);
    if (!exempt && Math.min(width, height) < least - 0.5)
      faults.push(`${name}: ${width} × ${height}`);
    const lowest = scrolls ? Math.min(bottom, scroller.getBoundingClientRect().bottom) : bottom;
    if (lowest > innerHeight - 15.5) faults.push(`${name}: at the bottom edge`);
    // A full garden scrolls sideways.
    if (target.matches('.own-lawn *')) continue;
    if (left < 0 || right > innerWidth || (!scrolls && top < 0))
      faults.push(`${name}: off the screen`);
  }

  const parts = [...scope.querySelectorAll(`${targets}, .qr, .room-code, h1 > span, .lobby h1`)]
    // These lie over the board and the caption on purpose, and a dialog's header over what scrolls.
    .filter((part) => !part.closest('.room-prompt, dialog > header, .card, .own-lawn *'))
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  for (const [i, { part, box }] of parts.entries()) {
    for (const { part: other, box: its } of parts.slice(0, i)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      // The dice, and what takes their place, may lie inside the ring.
      const nested =
        other.contains(part) || (part.matches('.board') && other.matches('.panel button'));
      if (Math.min(across, down) > 1 && !nested)
        faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  const caption = scope.querySelector('.caption p');
  if (caption && caption.scrollHeight > caption.clientHeight + 3)
    faults.push(`cut off: ${caption.textContent}`);
  return faults;
}
