import { at, oval, type Art } from '../art.ts';
import { face } from '../faces.ts';
import { BLUE, BROWN, GREEN, ORANGE, PINK, RED, VIOLET, WHITE } from '../hues.ts';
import {
  ball,
  box,
  disc,
  dot,
  drawing,
  drawn,
  each,
  line,
  pair,
  part,
  solid,
  tube,
} from '../kit.ts';
import { blossom, LOOKS, type Season } from './seasons.ts';

const SNOW = LOOKS.winter.crown;

/** What stands beside the board where no gift does: a flower pot, a slice of melon, a pumpkin or a snowman. */
export function ornamentArt(season: Season): Art {
  const body = {
    spring:
      tube('M0 10V-20M0 10Q-4-4-22-10M0 10Q4-4 22-10', GREEN, 2) +
      each([WHITE, PINK, VIOLET], (hue, i) =>
        at((i - 1) * 25, i === 1 ? -28 : -13, drawn(blossom(hue), 1.8), 0, 1.3),
      ) +
      solid('M-21 14L21 14L16 47L-16 47Z', ORANGE, -10, 22) +
      box(-25, 6, 50, 12, 5, ORANGE) +
      face(0, 30, 'awake', 7, 0.75),
    summer:
      part('M-47 0C-44 62 44 62 47 0Z', GREEN) +
      solid('M-39 0C-36 50 36 50 39 0Z', RED, -10, 8) +
      pair(oval(27, 8, 1.8, 3, BROWN[2]) + oval(11, 29, 1.8, 3, BROWN[2])) +
      face(0, 13, 'awake', 10, 0.9),
    autumn:
      tube('M0-18Q0-28 7-31', GREEN, 4) +
      pair(ball(20, 15, 23, 30, ORANGE)) +
      ball(0, 15, 26, 32, ORANGE) +
      face(0, 12),
    winter:
      pair(line('M22 14L42 0M35 5V-4', BROWN)) +
      ball(0, 24, 28, 24, SNOW) +
      ball(0, -14, 22, 20, SNOW) +
      tube('M-17 2Q0 11 17 2M10 7L13 21', RED, 5) +
      part('M-19-25C-18-48 18-48 19-25Q0-31-19-25Z', BLUE) +
      disc(0, -44, 5, 5, WHITE) +
      face(0, -17, 'awake', 9, 0.85) +
      dot(-3, 21, 2.6, BLUE[2]) +
      dot(-3, 32, 2.6, BLUE[2]),
  }[season];
  return drawing(body, 2.5);
}
