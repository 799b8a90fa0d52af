import {
  CARD_GAMES,
  type Card,
  cardPoints,
  isFinished,
  isGap,
  isPractice,
  nextSlot,
  overPar,
  PAR,
  SLOT_PARS,
  shareOfCardsBeaten,
} from '../engine/card.js';
import {itemAt} from '../engine/lists.js';
import {truncate} from './width.js';
import {counted, nameOf, points, share} from './words.js';

export function cardTitle(card: Card): string {
  return `${isPractice(card) ? 'Practice' : 'Card'} ${card.code}`;
}

export function cardOpening(card: Card): string {
  const slot = nextSlot(card);
  if (isGap(card.slots, slot))
    return `Round ${slot + 1} could not be read. Replaying it keeps this card off the leaderboard.`;
  const start = slot === 0 ? `${CARD_GAMES.length} rounds, par ${PAR}.` : `Resuming at round ${slot + 1}.`;
  if (isPractice(card)) return `${start} Practice: your first attempt stands.`;
  return `${start} ${card.isSaved ? 'This attempt counts.' : 'This is not saved.'}`;
}

export function cardParting(card: Card): string {
  return isFinished(card.slots) ? cardLine(card) : `Your card will wait at round ${nextSlot(card) + 1}.`;
}

export function nextRoundText(card: Card): string {
  const slot = nextSlot(card);
  const game = nameOf(itemAt(CARD_GAMES, slot));
  return `Round ${slot + 1} of ${CARD_GAMES.length}: ${game}, par ${itemAt(SLOT_PARS, slot)}`;
}

/** A fixed line: scripts read it. */
export function cardLine({code, slots}: Card): string {
  return `Card ${code}: ${points(cardPoints(slots))}, par ${PAR}`;
}

export function againstPar({slots}: Card): string {
  const over = overPar(slots);
  return over === 0 ? 'level par' : `${Math.abs(over)} ${over > 0 ? 'above' : 'below'} par`;
}

export function cardVerdict(card: Card): string[] {
  const total = cardPoints(card.slots);
  const beaten = `That beats ${share(shareOfCardsBeaten(total))} of best-play cards.`;
  if (isPractice(card)) return [beaten, 'Practice does not count.'];
  const [leader] = card.rivals;
  if (!leader) return [beaten];
  const rank = 1 + card.rivals.filter((rival) => rival.points > total).length;
  const ahead = rank === 1 ? '' : `; ${truncate(leader.name, 10)} has ${leader.points}`;
  return [beaten, `Rank ${rank} of ${counted(card.rivals.length + 1, 'player')}${ahead}.`];
}

/** Only the total: a mark for each round would tell others what to guess. */
export function shareLine(card: Card): string {
  const total = cardPoints(card.slots);
  const title = `Game Room ${card.code}${isPractice(card) ? ' (practice)' : ''}`;
  return `${title}: ${points(total)}, ${againstPar(card)}, beats ${share(shareOfCardsBeaten(total))}`;
}
