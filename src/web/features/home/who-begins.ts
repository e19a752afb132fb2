import type { Art } from '../../../art/art.ts';
import { dieArt } from '../../../art/pieces.ts';
import { portraitArt } from '../../../art/rabbits.ts';
import type { Player } from '../../../record/record.ts';
import { line, type Line } from '../../../text/line.ts';
import { homePlayers } from '../../profile/seating.ts';
import { settings } from '../../profile/settings.ts';

export const whoBegins = (): Player | undefined =>
  homePlayers().find(({ rabbit }) => rabbit === settings.value.first);
export const lineFor = (who?: Player): Line =>
  who ? line('say-begins-first', { who }) : line('say-draw-lots');
export const artFor = (who?: Player): Art => (who ? portraitArt(who.rabbit) : dieArt(3));
