/** Every two of up to four seats, in an order that keeps nobody waiting long. */
const ROTA = [
  [0, 1],
  [2, 3],
  [2, 0],
  [3, 1],
  [1, 2],
  [3, 0],
] as const;

/** Who plays in this round, counted from 0. Two autopilots never meet. */
export function pairFor<Member extends { pilot?: string }>(
  members: readonly Member[],
  round: number,
): [Member, Member] | undefined {
  const pairs = ROTA.flatMap(([first, second]): [Member, Member][] => {
    const [a, b] = [members[first], members[second]];
    return a && b && !(a.pilot && b.pilot) ? [[a, b]] : [];
  });
  return pairs[round % pairs.length];
}
