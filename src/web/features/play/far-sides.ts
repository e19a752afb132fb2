/**
 * Who sits where round a tablet that lies flat. Those who are here take the near and the far edge in
 * turn. `far` says where each player's basket is, and `faces` whether the step turns to the far edge
 * while they play: the computer's turn stays as the child before it had it.
 */
export function farSides(isHere: readonly boolean[]): { far: boolean[]; faces: boolean[] } {
  const here = [...isHere.keys()].filter((player) => isHere[player]);
  const far = isHere.map((_, player) => here.indexOf(player) % 2 === 1);
  const faces = isHere.map((_, player) => {
    const latest = here.filter((other) => other <= player).at(-1) ?? here.at(-1);
    return latest !== undefined && far[latest];
  });
  return { far, faces };
}
