/** How a rabbit holds itself. Angles are in degrees, and whatever is left out is at rest. */
export interface Joints {
  /** Raised from the body, left and right. */
  readonly arms?: readonly [number, number];
  readonly eyes?: 'open' | 'happy' | 'shut';
  readonly mouth?: 'smile' | 'open' | 'full' | 'o' | 'grin';
  readonly brows?: true;
  /** The face's shift to the right. */
  readonly look?: number;
  readonly tilt?: number;
  /** Both ears apart, and both to one side. */
  readonly ears?: number;
  readonly sweep?: number;
  readonly squash?: number;
  readonly lean?: number;
  readonly lift?: number;
  readonly kick?: number;
  /** Stretched out in mid-leap. */
  readonly flies?: true;
  readonly snack?: true;
}

/** All face right, and none is sad. */
export const POSES = {
  sit: {},
  wave: { arms: [14, 140], mouth: 'open', tilt: -6, ears: -5, look: 1 },
  crouch: { squash: 0.82, ears: 20, sweep: -14, look: 7, arms: [-10, -10], lean: 8 },
  leap: {
    lean: 46,
    lift: 14,
    tilt: -38,
    sweep: -48,
    look: 10,
    arms: [-75, 120],
    flies: true,
    mouth: 'open',
  },
  greet: { eyes: 'happy', mouth: 'open', arms: [14, 105], lean: 7, tilt: 7, look: 5 },
  munch: { eyes: 'happy', mouth: 'full', arms: [-62, -62], snack: true, tilt: 5 },
  cheer: { eyes: 'happy', mouth: 'open', arms: [135, 135], lift: 14, ears: 10, kick: 22 },
  seek: { look: 8, tilt: 8, mouth: 'o', arms: [-70, 14], brows: true, ears: -4 },
  shrug: { ears: 16, sweep: 12, mouth: 'grin', arms: [104, 104], tilt: 10, brows: true },
  hug: { eyes: 'happy', arms: [-48, -48], tilt: 13, ears: 14, lean: 4 },
  kick: { mouth: 'open', arms: [80, 80], lean: -18, kick: -38, sweep: -14, look: 8 },
  asleep: { eyes: 'shut', ears: 58, squash: 0.86, tilt: 12, mouth: 'o', arms: [-20, -20] },
} as const satisfies Record<string, Joints>;

export type Pose = keyof typeof POSES;
