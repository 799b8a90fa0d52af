/**
 * More stars are better on a card, and fewer throws in a match, so "over par" would mean opposite things. `lead` is
 * how far ahead of par the player is, in either.
 */
export function againstPar(lead: number): string {
  if (lead === 0) return 'made par';
  return lead > 0 ? `beat par by ${lead}` : `${-lead} short of par`;
}

/** Leaves out the margin, for a narrow column. */
export function brieflyAgainstPar(lead: number): string {
  if (lead === 0) return 'made par';
  return lead > 0 ? 'beat par' : 'short of par';
}
