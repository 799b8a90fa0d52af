import type {Entry} from '../entry.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {type Attempt, type Rank, ranked, type Standing, validityOf} from '../stats/standings.js';
import {type Card, cardPoints, EMPTY_SLOTS, isFinished, isGap, type Slots} from './card.js';

// Puts cards together again from their saved rounds.

export interface SavedCard extends Attempt {
  readonly name: string;
  readonly code: string;
  readonly slots: Slots;
  /** When each slot was played. */
  readonly times: readonly number[];
}

export function isDate(code: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(code);
}

/** Every attempt at every card, in the order begun. Two machines can fill one slot twice: the first stands. */
export function savedCards(entries: Iterable<Entry>): SavedCard[] {
  const cards = new Map<string, SavedCard>();
  for (const entry of entries) {
    if (!('card' in entry && entry.card)) continue;
    const {
      name,
      at,
      card: {code, attempt, slot, daily},
      ...round
    } = entry;
    const key = `${attempt} ${fold(name)}\n${code}`;
    const card = cards.get(key) ?? {
      name,
      code,
      attempt,
      slots: EMPTY_SLOTS,
      times: EMPTY_SLOTS.map(() => at),
      isOffDate: false,
      isReplayed: false,
      isSaved: true,
    };
    if (card.slots[slot - 1]) continue;
    cards.set(key, {
      ...card,
      slots: card.slots.with(slot - 1, round),
      times: card.times.with(slot - 1, at),
      isOffDate: slot === 1 ? isDate(code) && !daily : card.isOffDate,
      isReplayed:
        card.isReplayed || card.times.some((time, index) => index >= slot && card.slots[index] && time < at),
    });
  }
  return [...cards.values()];
}

export interface CardResult extends Standing {
  readonly code: string;
}

/** The finished cards that count, best first. */
export function standingsOf(cards: readonly SavedCard[]): (CardResult & Rank)[] {
  return ranked(
    cards
      .filter((card) => isFinished(card.slots) && validityOf(card) === 'counts')
      .map(({name, code, slots}) => ({name, code, points: cardPoints(slots)}))
      .sort((one, other) => (`${one.code} ${one.name}` < `${other.code} ${other.name}` ? -1 : 1)),
  );
}

export interface CardFacts {
  readonly code: string;
  readonly today: string;
  readonly isSaved: boolean;
  /** Everyone's rounds on this card, oldest first. */
  readonly entries: readonly Entry[];
}

/** The player's first attempt, whether it is new, half played or finished. */
export function firstAttempt({code, today, isSaved, entries}: CardFacts, player: string): Card {
  const cards = savedCards(entries);
  const saved = cards.find(({name, attempt}) => attempt === 1 && isSamePlayer(name, player));
  const slots = saved?.slots ?? EMPTY_SLOTS;
  return {
    code,
    slots,
    attempt: 1,
    isDaily: code === today,
    isOffDate: saved && slots[0] ? saved.isOffDate : isDate(code) && code !== today,
    isReplayed: Boolean(saved?.isReplayed) || isGap(slots, slots.indexOf(undefined)),
    isSaved,
    standings: standingsOf(cards),
  };
}

/** Resumes the player's last practice, or starts the next. */
export function practiceAttempt(facts: CardFacts, player: string): Card {
  const [last] = savedCards(facts.entries)
    .filter(({name}) => isSamePlayer(name, player))
    .sort((one, other) => other.attempt - one.attempt);
  const isOpen = last && last.attempt > 1 && !isFinished(last.slots) && last.slots[0];
  const progress = isOpen
    ? {attempt: last.attempt, slots: last.slots}
    : {attempt: (last?.attempt ?? 1) + 1, slots: EMPTY_SLOTS};
  return {...firstAttempt(facts, player), ...progress};
}

/** Brings a card in hand up to date. If another window has played on, that one counts and this is practice. */
export function reconcile(card: Card, facts: CardFacts, player: string): Card {
  const first = firstAttempt(facts, player);
  const isOvertaken = first.slots.some((round, index) => round && !card.slots[index]);
  const attempt =
    card.attempt === 1 && isOvertaken
      ? Math.max(
          1,
          ...savedCards(facts.entries)
            .filter(({name}) => isSamePlayer(name, player))
            .map((saved) => saved.attempt),
        ) + 1
      : card.attempt;
  return {...card, attempt, isSaved: facts.isSaved, standings: first.standings};
}
