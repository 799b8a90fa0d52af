import {type Card, cardPoints, EMPTY_SLOTS, isFinished, isGap} from '../card.js';
import {isDate} from '../dates.js';
import {type Duel, ladderSetup, openDuel, takeMove} from '../duels/duel.js';
import {strangerOn} from '../duels/opponents.js';
import {type Rank, ranked, type Standing, validityOf} from '../stats/standings.js';
import {type Facts, type History, historyOf} from './history.js';
import type {SavedCard} from './saved-cards.js';
import {type MatchResult, throwsThatStand} from './saved-matches.js';

// How a player's attempt at a card or a Stranger stands. The menu, the result, the share text and the boards all ask here.

/** The first attempt, whether it is new, half played or finished. */
export function firstCard({history, today, isSaved}: Facts, player: string, code: string): Card {
  const saved = historyOf(history, player).cards.get(code);
  const slots = saved?.slots ?? EMPTY_SLOTS;
  return {
    code,
    slots,
    attempt: 1,
    isDaily: code === today,
    isOffDate: saved && slots[0] ? saved.isOffDate : isDate(code) && code !== today,
    isReplayed: Boolean(saved?.isReplayed) || isGap(slots, slots.indexOf(undefined)),
    isSaved: (saved?.isSaved ?? true) && (isSaved || isFinished(slots)),
  };
}

/** Resumes the player's last practice, or starts the next. */
export function practiceCard(facts: Facts, player: string, code: string): Card {
  const {attempt = 1, slots = EMPTY_SLOTS} = historyOf(facts.history, player).practiceCards.get(code) ?? {};
  const isOpen = slots[0] && !isFinished(slots);
  return {
    ...firstCard(facts, player, code),
    isSaved: facts.isSaved,
    ...(isOpen ? {attempt, slots} : {attempt: attempt + 1, slots: EMPTY_SLOTS}),
  };
}

/** Brings a card in hand up to date. If another window has played on, that one counts and this is practice. */
export function currentCard(facts: Facts, player: string, card: Card): Card {
  if (card.attempt > 1) return card;
  const first = firstCard(facts, player, card.code);
  if (first.slots.some((round, slot) => round && !card.slots[slot])) {
    const latest = historyOf(facts.history, player).practiceCards.get(card.code)?.attempt ?? 1;
    return {...card, attempt: latest + 1};
  }
  return {
    ...first,
    slots: card.slots,
    isDaily: card.isDaily,
    isOffDate: first.slots[0] ? first.isOffDate : card.isOffDate,
  };
}

/** Until the run ends, a card that is not saved stands like any other. */
export function isRanked(card: SavedCard): boolean {
  return isFinished(card.slots) && validityOf({...card, isSaved: true}) === 'counts';
}

export function cardBoard({players}: History, code: string): (Standing & Rank)[] {
  return ranked(
    [...players.values()].flatMap(({name, cards}) => {
      const card = cards.get(code);
      return card && isRanked(card) ? {name, points: cardPoints(card.slots)} : [];
    }),
  );
}

/** The Stranger draws on its code alone. */
const NO_KEY = {seed: '', index: 0};

function openStranger(id: string, date: string, attempt: number, isSaved: boolean): Duel {
  const stranger = {date, attempt, isSaved, isOffDate: false, isReplayed: false};
  return {...openDuel(id, ladderSetup('rps', 'stranger'), strangerOn(date), NO_KEY), stranger};
}

/** The first attempt, whether it is new, half played or finished. `id` names a new one. */
export function firstStranger(facts: Facts, player: string, code: string, id: string): Duel {
  const saved = historyOf(facts.history, player).strangers.get(code);
  if (!saved) return openStranger(id, code, 1, facts.isSaved);
  const throws = throwsThatStand(saved);
  // Past a damaged throw, the player has already seen what comes.
  if (!throws) return practiceStranger(facts, player, code, id);
  const isSaved = !throws.some(({isUnsaved}) => isUnsaved) && (facts.isSaved || saved.result !== undefined);
  let duel = openStranger(saved.id, code, 1, isSaved);
  for (const {player: move, rival} of throws)
    duel = takeMove({...duel, held: {rival}}, 'player', move, NO_KEY);
  return duel;
}

function nextAttempt({history}: Facts, player: string, code: string): number {
  return 1 + (historyOf(history, player).strangerAttempts.get(code) ?? 1);
}

export function practiceStranger(facts: Facts, player: string, code: string, id: string): Duel {
  return openStranger(id, code, nextAttempt(facts, player, code), facts.isSaved);
}

/** Brings a duel in hand up to date. If another window has played on at a Stranger, this is practice. */
export function currentDuel(facts: Facts, player: string, duel: Duel): Duel {
  if (duel.stranger?.attempt !== 1) return duel;
  const {date} = duel.stranger;
  const first = firstStranger(facts, player, date, duel.id);
  const isOvertaken =
    first.id !== duel.id || first.throws.some((each, place) => each.player !== duel.throws[place]?.player);
  const attempt = isOvertaken ? nextAttempt(facts, player, date) : 1;
  return {...duel, stranger: {...duel.stranger, attempt, isSaved: first.stranger?.isSaved === true}};
}

/** More wins are better, and then fewer losses. */
export function meritOf({wins, losses}: MatchResult): number {
  return 100 * wins - losses;
}

export type StrangerPlacing = Standing & Rank & {readonly result: MatchResult};

export function strangerBoard({players}: History, code: string): StrangerPlacing[] {
  return ranked(
    [...players.values()].flatMap(({name, strangers}) => {
      const result = strangers.get(code)?.result;
      return result ? {name, result, points: meritOf(result)} : [];
    }),
  );
}
