// The class as the fragment of a link: short, so that a tablet's camera reads its QR code.
import * as z from 'zod/mini';
import { GAME_KINDS, MOTIFS, type GameKind } from '../../../rules/index.ts';
import { line } from '../../../text/line.ts';
import {
  childSchema,
  FRAMES,
  LEVELS,
  MOST_CHILDREN,
  newChild,
  type Child,
} from '../../profile/child.ts';
import { Problem } from './problem.ts';

const VERSION = 1;

export interface ClassLink {
  readonly game: GameKind;
  readonly children: readonly Child[];
}

/** The version, the game, the time, and for each child one text: id, picture, frame, level and name. */
const schema = z.tuple([z.literal(VERSION), z.enum(GAME_KINDS), z.number()], z.string());
const CHILD = /^(.{8})([0-9a-f])(\d)(\d)(.*)$/s;

export function writeLink({ game, children }: ClassLink, at = Date.now()): string {
  const texts = children.map(
    ({ id, picture, frame, level, name }) =>
      `${id}${MOTIFS.indexOf(picture).toString(16)}${frame}${LEVELS.indexOf(level)}${name}`,
  );
  const bytes = new TextEncoder().encode(JSON.stringify([VERSION, game, at, ...texts]));
  return btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');
}

/** Throws `Problem`. */
export function readLink(text: string): ClassLink {
  let parsed: unknown;
  try {
    const bytes = Uint8Array.from(atob(text.replace(/-/g, '+').replace(/_/g, '/')), (letter) =>
      letter.charCodeAt(0),
    );
    parsed = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    const [, game, changedAt, ...texts] = schema.parse(parsed);
    const children = texts.slice(0, MOST_CHILDREN + 1).map((each) => {
      const [, id, picture, frame, level, name] = CHILD.exec(each) as string[];
      const avatar = { picture: MOTIFS[parseInt(picture, 16)], frame: FRAMES[Number(frame)] };
      return childSchema.parse({ ...newChild(id, avatar, name, LEVELS[Number(level)]), changedAt });
    });
    return { game, children };
  } catch {
    throw new Problem(
      line(Array.isArray(parsed) && parsed[0] > VERSION ? 'class-later' : 'class-bad-link'),
    );
  }
}
