// Every picture that a person may have. Load this module with import(): it is large.
import type { Motif } from '../../rules/index.ts';
import type { Art } from '../art.ts';
import { drawing } from '../kit.ts';
import { MOTIF_ART } from '../motifs/index.ts';
import * as food from './food.ts';
import { GROWN_UPS } from './grown-ups.ts';
import * as land from './land.ts';
import type { Avatar } from './names.ts';
import * as sea from './sea.ts';
import * as things from './things.ts';
import * as vehicles from './vehicles.ts';

const BODIES: Record<Exclude<Avatar, Motif>, string> = {
  ...land,
  ...sea,
  ...vehicles,
  ...food,
  ...things,
  ...GROWN_UPS,
};

export const AVATAR_ART = {
  ...Object.fromEntries(Object.entries(BODIES).map(([name, body]) => [name, drawing(body)])),
  ...MOTIF_ART,
} as Readonly<Record<Avatar, Art>>;

export const avatarArt = (name: Avatar): Art => AVATAR_ART[name];
