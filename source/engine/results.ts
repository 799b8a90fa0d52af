import {type Duel, RUNGS, type Rung, winnerOf} from './duels/duel.js';
import type {Card} from './games/card.js';
import {
  cardBoard,
  currentCard,
  currentDuel,
  latestUnplayed,
  type StrangerPlacing,
  strangerBoard,
} from './records/attempts.js';
import {type Facts, historyOf} from './records/history.js';
import {rivalryKey} from './records/saved-matches.js';
import {afterBeating} from './stats/ladder.js';
import type {Rank, Standing} from './stats/ranking.js';

// A card or a duel that has ended, with what the history has to say about it.

export interface CardEnding {
  readonly kind: 'card-over';
  readonly card: Card;
  readonly board: readonly (Standing & Rank)[];
}

export interface DuelEnding {
  readonly kind: 'duel-over';
  readonly duel: Duel;
  readonly board: readonly StrangerPlacing[];
  /** In all matches against this opponent. */
  readonly record: {readonly won: number; readonly lost: number};
  readonly next?: Rung;
  /** After a Stranger or the whole Ladder, the date of a Stranger to play next. */
  readonly nextDate?: string;
  readonly today: string;
  /** It beat the last rung that was still unbeaten. */
  readonly isFinale?: boolean;
}

export type Ending = CardEnding | DuelEnding;

export function cardEnding(facts: Facts, name: string, card: Card): CardEnding {
  return {
    kind: 'card-over',
    card: currentCard(facts, name, card),
    board: cardBoard(facts.history, card.code),
  };
}

export function duelEnding(facts: Facts, name: string, duel: Duel): DuelEnding {
  const {setup, stranger} = duel;
  const player = historyOf(facts.history, name);
  const {won = 0, lost = 0} = player.rivalries.get(rivalryKey(setup)) ?? {};
  const beaten = RUNGS.find((rung) => setup.ladder && rung === setup.opponent && winnerOf(duel) === 'player');
  const climb = beaten && afterBeating(player, setup.rules, beaten);
  return {
    kind: 'duel-over',
    duel: currentDuel(facts, name, duel),
    board: stranger ? strangerBoard(facts.history, stranger.code) : [],
    nextDate: stranger || climb?.isFinale ? latestUnplayed(facts, name, stranger?.code) : undefined,
    today: facts.today,
    record: {won, lost},
    ...climb,
  };
}
