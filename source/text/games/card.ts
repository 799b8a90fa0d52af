import {isDate} from '../../engine/dates.js';
import {
  CARD_GAMES,
  type Card,
  cardPoints,
  isFinished,
  isGap,
  isPractice,
  nextGame,
  nextSlot,
  PAR,
  pointsAheadOfPar,
  shareOfCardsBeaten,
} from '../../engine/games/card.js';
import {validityOf} from '../../engine/records/validity.js';
import {earlyWarning, shareTitle, VALIDITY, waitingTerms} from '../stats/boards.js';
import {nameOf, points, share} from '../words.js';

export function cardTitle(card: Card): string {
  return `${isPractice(card) ? 'Practice' : 'Card'} ${card.code}`;
}

export function cardValidity(card: Card): string {
  const validity = validityOf(card);
  if (validity === 'practice') return 'Practice adds to your total, but your first attempt stands.';
  if (validity === 'counts' && !isDate(card.code)) return 'Your first attempt is ranked on this card alone.';
  return VALIDITY[validity];
}

/**
 * A card's code is taken literally, because it must keep its released draws. So a code that looks like another
 * date gets a warning.
 */
export function codeWarning(code: string, date: string): string | undefined {
  return code === date ? undefined : `"${code}" is just a code. For that day's card, type card ${date}.`;
}

/** The card's date is still to come, and its first round would spend that day's attempt. */
export function isUnspentEarly(card: Card): boolean {
  return validityOf(card) === 'early' && !card.slots.some(Boolean);
}

export function cardOpening(card: Card): string {
  const slot = nextSlot(card);
  if (isUnspentEarly(card)) return earlyWarning(card.code);
  if (isGap(card.slots, slot) && !isPractice(card))
    return `Round ${slot + 1} could not be read. Replaying it keeps this card off the leaderboard.`;
  const start =
    slot === 0
      ? `${CARD_GAMES.length} rounds. Par, the average, is ${PAR}.`
      : `Resuming at round ${slot + 1}.`;
  const warning = slot === 0 && validityOf(card) === 'late' ? ' It still uses up your first attempt.' : '';
  return `${start} ${cardValidity(card)}${warning}`;
}

export function cardParting(card: Card, today: string): string {
  return `Your ${isPractice(card) ? 'practice' : 'card'} will wait at round ${nextSlot(card) + 1}${waitingTerms('card', card, today)}`;
}

export function nextRoundText(card: Card): string {
  return `Round ${nextSlot(card) + 1} of ${CARD_GAMES.length}: ${nameOf(nextGame(card))}`;
}

/** Says how far a card has got, in a few words for the menu. */
export function cardProgress(card: Card): string {
  const {slots} = card;
  if (isFinished(slots)) return points(cardPoints(slots));
  return slots.some(Boolean) ? `at round ${nextSlot(card) + 1}` : 'new';
}

/** Scripts read this line, so its wording cannot change. */
export function cardLine({code, slots}: Card): string {
  return `Card ${code}: ${points(cardPoints(slots))}, par ${PAR}`;
}

export function againstPar({slots}: Pick<Card, 'slots'>): string {
  const over = pointsAheadOfPar(slots);
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over > 0 ? 'ahead of' : 'behind'} par`;
}

/** Compares a total with those of well-played cards, which are cards played with the best guesses. */
export function beatenText(total: number): string {
  return `Luckier than ${share(shareOfCardsBeaten(total))} of well-played cards.`;
}

/** A card's share text has only the total, because a mark for each round would tell others what to guess. */
export function cardShare(card: Card): string[] {
  const total = cardPoints(card.slots);
  return [
    `Game Room ${shareTitle(card)}: ${points(total)}, ${againstPar(card)}, luckier than ${share(shareOfCardsBeaten(total))}`,
  ];
}
