// Every leaderboard ranks its players here.

export interface Standing {
  readonly name: string;
  readonly points: number;
}

export interface Rank {
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly isTied: boolean;
}

/** Best first. Ties go by name. */
export function ranked<Result extends Standing>(results: readonly Result[]): (Result & Rank)[] {
  const sorted = results.toSorted(
    (one, other) => other.points - one.points || (one.name < other.name ? -1 : Number(one.name > other.name)),
  );
  let rank = 0;
  return sorted.map((result, index) => {
    const [before, after] = [sorted[index - 1]?.points, sorted[index + 1]?.points];
    if (result.points !== before) rank = index + 1;
    return {...result, rank, isTied: result.points === before || result.points === after};
  });
}
