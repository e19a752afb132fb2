// Sixteen upright cards round a superellipse, and the room that they leave inside it.
import { boxAround, centreOf, type Box, type Point } from './box.ts';

export interface Oval {
  readonly box: Box;
  /** The side of a card. */
  readonly card: number;
  /** The cards' middles, clockwise from the top left. */
  readonly centres: readonly Point[];
  /** The middle line of the path. */
  readonly path: readonly Point[];
  /** How far rabbits stand into the oval: 1 at their card's inner edge, 0 on the card. */
  readonly reach: number;
}

/** From one card's middle to the next, at least, in cards. */
const PITCH = 1.07;
const SAMPLES = 240;

/** Upright squares stay apart if their middles are far enough apart along either axis. */
const apart = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** From the top to the right, about the origin and of radius 1. `squareness` is 2 for an ellipse. */
function quarter(squareness: number): Point[] {
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const angle = ((i / SAMPLES) * Math.PI) / 2;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const radius = (sin ** squareness + cos ** squareness) ** (-1 / squareness);
    return { x: radius * sin, y: -radius * cos };
  });
}

/** Five points of a quarter, with both ends, that are as far apart as can be. */
function spread(curve: readonly Point[]): { stops: Point[]; pitch: number } {
  function walk(pitch: number): Point[] {
    const stops = [curve[0]];
    for (const point of curve)
      if (apart(point, stops[stops.length - 1]) >= pitch) stops.push(point);
    return stops;
  }
  let [pitch, tooFar] = [0, apart(curve[0], curve[SAMPLES])];
  while (tooFar - pitch > 0.1) {
    const between = (pitch + tooFar) / 2;
    if (walk(between).length > 4) pitch = between;
    else tooFar = between;
  }
  return { stops: [...walk(pitch).slice(0, 4), curve[SAMPLES]], pitch };
}

/** Mirrors a quarter into the whole ring, clockwise from the top. */
function allRound(points: readonly Point[], centre: Point): Point[] {
  const half = [...points.slice(0, -1), ...points.map(({ x, y }) => ({ x, y: -y })).reverse()];
  return [1, -1].flatMap((side) =>
    half.slice(0, -1).map(({ x, y }) => ({ x: centre.x + side * x, y: centre.y + side * y })),
  );
}

/** The oval that fills `box`, with cards as large as fit, up to `largest`. */
export function ovalIn(box: Box, squareness: number, largest: number, reach = 1): Oval {
  const unit = quarter(squareness);
  for (let card = Math.floor(largest); ; card -= Math.ceil(card / 80)) {
    const [a, b] = [(box.width - card) / 2, (box.height - card) / 2];
    const curve = unit.map(({ x, y }) => ({ x: a * x, y: b * y }));
    const { stops, pitch } = spread(curve);
    if (pitch < card * PITCH && card > 1) continue;
    const ring = allRound(stops, centreOf(box));
    const line = curve.filter((_, i) => i % 8 === 0);
    const centres = [...ring.slice(-2), ...ring.slice(0, -2)];
    return { box, card, centres, path: allRound(line, centreOf(box)), reach };
  }
}

export const cardsOf = ({ centres, card }: Oval): Box[] =>
  centres.map((centre) => boxAround(centre, card));

/** The way from a card into the oval, square to the path. Its longer component is 1 or -1. */
export function inwards({ centres }: Oval, card: number): Point {
  const [before, after] = [15, 1].map((by) => centres[(card + by) % 16]);
  const length = apart(before, after);
  return { x: (before.y - after.y) / length, y: (after.x - before.x) / length };
}

/** Where the middle of a lone rabbit is, in cards from its card's middle. */
export function standOf(oval: Oval, card: number): Point {
  const { x, y } = inwards(oval, card);
  // Along the top and bottom it keeps to the right, clear of the motif's face and of the numeral.
  const edge =
    Math.abs(x) > 0.75
      ? { x: x * 0.5, y: y * 0.2 }
      : { x: y > 0 ? 0.21 : 0.28, y: y * (y > 0 ? 0.52 : 0.44) };
  // An upright oval has height to spare.
  const { reach } = oval;
  return {
    x: edge.x * reach + Math.sign(edge.x) * 0.2 * (1 - reach),
    y: edge.y * (oval.box.height > oval.box.width * 1.2 ? 1 : reach),
  };
}

/** The cards, and the places where their rabbits stand. */
function obstacles(oval: Oval): Box[] {
  const { card, centres } = oval;
  const rabbits = centres.map(({ x, y }, i) => {
    const stand = standOf(oval, i);
    return boxAround({ x: x + stand.x * card, y: y + stand.y * card }, card * 0.56, card * 0.86);
  });
  return [...cardsOf(oval), ...rabbits];
}

/** How far it is from `middle` to the nearest of the boxes, along one axis. */
const clearance = (boxes: Box[], middle: number, from: 'x' | 'y', size: keyof Box): number =>
  Math.min(...boxes.map((box) => Math.max(box[from] - middle, middle - box[from] - box[size], 0)));

/** The tallest free box of this width in the middle of the oval. */
export function freeColumn(oval: Oval, width: number, all = obstacles(oval)): Box {
  const centre = centreOf(oval.box);
  const inLine = all.filter((box) => clearance([box], centre.x, 'x', 'width') < width / 2);
  return boxAround(centre, width, 2 * clearance(inLine, centre.y, 'y', 'height'));
}

/** `row`, as wide as the oval allows at its height, up to `widest`. */
export function widened(oval: Oval, row: Box, widest: number): Box {
  const centre = centreOf(row);
  const inLine = obstacles(oval).filter(
    (box) => clearance([box], centre.y, 'y', 'height') < row.height / 2 - 0.01,
  );
  const free = 2 * clearance(inLine, centre.x, 'x', 'width') - oval.card * 0.1;
  const most = Math.min(widest, oval.box.width - 2 * oval.card);
  return boxAround(centre, Math.max(row.width, Math.min(free, most)), row.height);
}

/** The free box inside the oval that has the largest area. */
export function largestInside(oval: Oval): Box {
  const all = obstacles(oval);
  const boxes = Array.from({ length: 50 }, (_, i) =>
    freeColumn(oval, oval.box.width * (0.3 + i / 100), all),
  );
  return boxes.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
}
