import { loadText } from '../../src/node/languages.ts';
import { isTogether, pileOf, sumOf } from '../../src/rules/index.ts';

const en = loadText('en');
const VARIANTS = [0, 1, 2, 3];

/** Where a screen, as the monkey reads it, disagrees with the saved game. */
export function untruths(screen, table) {
  if (screen.place !== 'game') return [];
  const { caption, offers, record } = screen;
  const faults = [];
  const check = (what, shown, real) => {
    if (JSON.stringify(shown) !== JSON.stringify(real))
      faults.push(`${what}: ${JSON.stringify(shown)}, but really ${JSON.stringify(real)}`);
  };
  const says = (id, args) =>
    VARIANTS.some((variant) => caption.includes(en.shown({ id, args, variant })));
  const offered = (pattern) => offers.some((name) => pattern.test(name));
  const mover = record.players[table.turn];

  if (!caption) faults.push('the caption is empty');
  for (const [player, who] of record.players.entries()) {
    if (says('say-roll', { who })) check(caption, [player, 'roll'], [table.turn, table.phase]);
    if (says('say-carrot', { who }) || says('say-lucky', { who }))
      check(caption, player, screen.active);
    if (says('say-turn-of', { who })) check(caption, player, table.turn);
  }
  const sum = /(\d) and (\d) make (\d)/.exec(caption);
  if (sum) check(caption, [`${sum[1]}+${sum[2]}`, +sum[3]], [screen.dice, +sum[1] + +sum[2]]);
  if (says('say-way') || says('say-count')) check(caption, 'hop', table.phase);
  if (offered(/^Yellow/)) {
    const sought = table.flipped.map((card) => table.faces[card]);
    check(
      caption,
      true,
      sought.some((motif) => caption.includes(motif)),
    );
  }
  if (screen.buttons.some(({ name }) => name === 'Play again')) {
    const who = table.winners.map((player) => record.players[player]);
    const n = sumOf(table.carrots);
    const together = who.length > 0 ? says('say-won-together') : says('say-got-away', { n });
    check(
      'the winners',
      true,
      isTogether(table) ? together : says('say-won', { who, count: who.length }),
    );
    check('the result', screen.carrots, isTogether(table) ? [n] : table.carrots);
    return faults;
  }
  // While events are acted out the screen may be behind the game, but never ahead of it.
  if (sumOf(screen.carrots) > sumOf(table.carrots))
    faults.push(`too many carrots: ${screen.carrots}`);

  if (offered(/^(One die|Hop )/)) {
    check('the phase', offered(/^One die/) ? 'roll' : 'hop', table.phase);
    check('who is asked', [screen.active, undefined], [table.turn, mover.bot]);
    check('staying', offered(/^Stay here/), table.mayStay);
    check('the gardener', screen.gardener, table.gardener ?? 0);
    check('the pile', screen.pile, pileOf(table));
    check('the goal', screen.goal, table.goal);
    check('the carrots', screen.carrots, table.carrots);
    check('the dice', screen.dice ?? '', table.dice.join('+'));
    const faces = table.faces.map(
      (motif, card) => `${motif}, ${table.flipped.includes(card) ? 'orange' : 'yellow'}`,
    );
    check(
      'the cards',
      screen.cards.map((label) => label.split(', ', 2).join(', ')),
      faces,
    );
    record.players.forEach(({ rabbit }, player) => {
      const gap = Math.abs(screen.pawns[rabbit] - table.positions[player]);
      // A child who counts alone has the rabbit somewhere on its way.
      const slack = player === table.turn ? Math.max(0, sumOf(table.dice) - 1) : 0;
      if (!(Math.min(gap, 16 - gap) <= slack))
        faults.push(`${rabbit} is on ${screen.pawns[rabbit]}`);
    });
  }
  return faults;
}
