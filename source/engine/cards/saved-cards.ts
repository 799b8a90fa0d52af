import type {Entry, Facts} from '../entry.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {type Attempt, type Rank, ranked, type Standing, validityOf} from '../stats/standings.js';
import {type Card, cardPoints, EMPTY_SLOTS, isFinished, isGap, type Slots} from './card.js';

// Puts cards together again from their saved rounds.

export interface SavedCard extends Attempt {
  readonly name: string;
  readonly code: string;
  readonly slots: Slots;
  /** Some of it will not outlast this run. Until then it stands like any other. */
  readonly isInMemory?: boolean;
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
      isUnsaved,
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
      isInMemory: card.isInMemory || isUnsaved,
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

function attemptsAt({entries}: Facts, code: string): SavedCard[] {
  return savedCards(entries.filter((entry) => 'card' in entry && entry.card?.code === code));
}

/** The player's first attempt, whether it is new, half played or finished. */
export function firstAttempt(facts: Facts, code: string, player: string): Card {
  const cards = attemptsAt(facts, code);
  const saved = cards.find(({name, attempt}) => attempt === 1 && isSamePlayer(name, player));
  const slots = saved?.slots ?? EMPTY_SLOTS;
  return {
    code,
    slots,
    attempt: 1,
    isDaily: code === facts.today,
    isOffDate: saved && slots[0] ? saved.isOffDate : isDate(code) && code !== facts.today,
    isReplayed: Boolean(saved?.isReplayed) || isGap(slots, slots.indexOf(undefined)),
    isSaved: isFinished(slots) ? !saved?.isInMemory : facts.isSaved,
    standings: standingsOf(cards),
  };
}

function lastAttempt(facts: Facts, code: string, player: string): SavedCard | undefined {
  return attemptsAt(facts, code)
    .filter(({name}) => isSamePlayer(name, player))
    .sort((one, other) => other.attempt - one.attempt)[0];
}

/** Resumes the player's last practice, or starts the next. */
export function practiceAttempt(facts: Facts, code: string, player: string): Card {
  const {attempt = 1, slots = EMPTY_SLOTS} = lastAttempt(facts, code, player) ?? {};
  const isOpen = attempt > 1 && slots[0] && !isFinished(slots);
  return {
    ...firstAttempt(facts, code, player),
    isSaved: facts.isSaved,
    ...(isOpen ? {attempt, slots} : {attempt: attempt + 1, slots: EMPTY_SLOTS}),
  };
}

/** Brings a card in hand up to date. If another window has played on, that one counts and this is practice. */
export function reconcileCard(card: Card, facts: Facts, player: string): Card {
  const {slots, standings} = firstAttempt(facts, card.code, player);
  const isOvertaken = card.attempt === 1 && slots.some((round, index) => round && !card.slots[index]);
  const attempt = isOvertaken ? 1 + (lastAttempt(facts, card.code, player)?.attempt ?? 1) : card.attempt;
  return {...card, attempt, standings, isSaved: facts.isSaved};
}
