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
} from '../engine/cards/card.js';
import {isDate} from '../engine/cards/saved-cards.js';
import {isSamePlayer} from '../engine/input/names.js';
import {itemAt} from '../engine/lists.js';
import {type Validity, validityOf} from '../engine/stats/standings.js';
import {truncate} from './width.js';
import {counted, nameOf, points, share} from './words.js';

export function cardTitle(card: Card): string {
  return `${isPractice(card) ? 'Practice' : 'Card'} ${card.code}`;
}

const VALIDITY: Readonly<Record<Validity, {readonly mark: string; readonly sentence: string}>> = {
  counts: {mark: '', sentence: 'This attempt counts.'},
  practice: {mark: ' (practice)', sentence: 'Practice adds to your total, but your first attempt stands.'},
  'off-date': {
    mark: ' (played on another day)',
    sentence: 'Begun on another day than its own, it is not ranked.',
  },
  replayed: {mark: ' (replayed)', sentence: 'With a round played twice, it is not ranked.'},
  unsaved: {mark: ' (not saved)', sentence: 'This is not saved.'},
};

export const OVERTAKEN = 'Another window played this round first, so this is now practice.';

function validityText(card: Card): string {
  const validity = validityOf(card);
  if (validity === 'counts' && !isDate(card.code)) return 'Your first attempt is ranked on this card alone.';
  return VALIDITY[validity].sentence;
}

export function cardOpening(card: Card): string {
  const slot = nextSlot(card);
  if (isGap(card.slots, slot))
    return `Round ${slot + 1} could not be read. Replaying it keeps this card off the leaderboard.`;
  const start = slot === 0 ? `${CARD_GAMES.length} rounds, par ${PAR}.` : `Resuming at round ${slot + 1}.`;
  return `${start} ${validityText(card)}`;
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

export function cardVerdict(card: Card, player: string): string[] {
  const total = cardPoints(card.slots);
  const beaten = `That beats ${share(shareOfCardsBeaten(total))} of best-play cards.`;
  if (validityOf(card) !== 'counts') return [beaten, validityText(card)];
  const [leader, runnerUp] = card.standings;
  const own = card.standings.find(({name}) => isSamePlayer(name, player));
  if (!leader || !runnerUp || !own) return [beaten];
  const ahead = own.rank === 1 ? '' : `; ${truncate(leader.name, 10)} has ${leader.points}`;
  return [
    beaten,
    `${own.isTied ? 'Tied for rank' : 'Rank'} ${own.rank} of ${counted(card.standings.length, 'player')}${ahead}.`,
  ];
}

/** Only the total: a mark for each round would tell others what to guess. */
export function shareLine(card: Card): string {
  const total = cardPoints(card.slots);
  const title = `Game Room ${card.code}${VALIDITY[validityOf(card)].mark}`;
  return `${title}: ${points(total)}, ${againstPar(card)}, beats ${share(shareOfCardsBeaten(total))}`;
}
