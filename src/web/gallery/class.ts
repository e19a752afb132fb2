// A made-up class, for the gallery and the tests.
import { freeSpot, KINDS } from '../features/garden/gifts.ts';
import { freeAvatar } from '../profile/avatars.ts';
import { LEVELS, newChild, SKILLS, type Child, type Played } from '../profile/child.ts';

const NAMES =
  'Zoé Léo Mia Noah Amira Jonas Chloé Yusuf Emma Finn Inès Luca Sanne Daan Jürgen Nour Lina Hugo Ayşe Milan Olivia Theo Maximiliane Björn'.split(
    ' ',
  );

function gamesWithGifts(count: number): Played[] {
  const games: Played[] = [];
  for (let at = 1; at <= count; at++) {
    const spot = freeSpot(games.flatMap(({ gift }) => gift ?? []));
    games.push({
      id: `game-${at}`,
      at,
      gift: { kind: KINDS[(at * 11) % KINDS.length], ...spot, at },
    });
  }
  return games;
}

/** Each has played a different amount, and the first `gifts` games. */
export function madeUpClass(size = NAMES.length, gifts = 3): Child[] {
  const all: Child[] = [];
  for (let i = 0; i < size; i++) {
    const tries = SKILLS.map(
      (skill, k) =>
        [
          skill,
          Array.from({ length: (i * 5 + k * 7) % 21 }, (_, n) =>
            n % (2 + ((i + k) % 7)) === 1 ? -(n + 1) : n + 1,
          ),
        ] as const,
    );
    all.push(
      newChild({
        id: i.toString(16).padStart(8, '0'),
        order: i,
        ...freeAvatar(all),
        name: NAMES[i % NAMES.length],
        level: LEVELS[i % LEVELS.length],
        games: gamesWithGifts(i === 0 ? gifts : i % 5),
        tries: Object.fromEntries(tries),
      }),
    );
  }
  return all;
}
