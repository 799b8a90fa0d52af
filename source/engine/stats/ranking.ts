// Every leaderboard ranks its players here.

export interface PlayerPoints {
  readonly name: string;
  readonly points: number;
}

export interface Rank {
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly isTied: boolean;
}

/** Sorts the best first. Players with equal points are listed by name. */
export function ranked<Row extends PlayerPoints>(rows: readonly Row[]): (Row & Rank)[] {
  const sorted = rows.toSorted(
    (one, other) => other.points - one.points || (one.name < other.name ? -1 : Number(one.name > other.name)),
  );
  let rank = 0;
  return sorted.map((row, index) => {
    const [before, after] = [sorted[index - 1]?.points, sorted[index + 1]?.points];
    if (row.points !== before) rank = index + 1;
    return {...row, rank, isTied: row.points === before || row.points === after};
  });
}
