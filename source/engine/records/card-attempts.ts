import {afterRound, type CodedCard, dealFor, newCard, roundsOnCode} from '../board/card.js';
import {type CardSummary, cardRankingScore} from '../board/review.js';
import {solve} from '../board/solver.js';
import {type PlayerPoints, type Rank, ranked} from '../stats/ranking.js';
import {isRanked} from './attempt.js';
import {type Facts, type History, historyOf} from './history.js';

// Works out the state of a player's attempt at a card with a code from the history.

/** Gives the player's first attempt, whether it is new, half played or finished. */
export function firstCard({history, today, isSaved}: Facts, player: string, code: string): CodedCard {
  const saved = historyOf(history, player).cards.get(code);
  if (!saved) return {...newCard(dealFor(code)), attempt: {code, isPractice: false, begunOn: today, isSaved}};
  const {board, bets, begunOn, summary} = saved;
  const attempt = {code, isPractice: false, begunOn, isSaved: saved.isSaved && (isSaved || Boolean(summary))};
  const start: CodedCard = {...newCard({board, exactPar: solve(board).expected}), attempt};
  return roundsOnCode(code, bets).reduce(afterRound, start);
}

export function practiceOn(
  {board, exactPar, attempt: {code}}: CodedCard,
  {today, isSaved}: Facts,
): CodedCard {
  return {...newCard({board, exactPar}), attempt: {code, isPractice: true, begunOn: today, isSaved}};
}

/**
 * Checks the card on the screen against the history and the date. If another window has played further, that
 * window's attempt counts and this one becomes practice.
 */
export function currentCard({history, today, isSaved}: Facts, player: string, card: CodedCard): CodedCard {
  const {attempt, bets} = card;
  const saved = historyOf(history, player).cards.get(attempt.code);
  const isOvertaken = saved?.bets.some((bet, index) => bet !== bets[index]) ?? false;
  return {
    ...card,
    attempt: {
      code: attempt.code,
      isPractice: attempt.isPractice || isOvertaken,
      begunOn: bets.length === 0 ? today : attempt.begunOn,
      isSaved: saved?.summary ? saved.isSaved : isSaved,
    },
  };
}

export type CardPlacing = PlayerPoints & Rank & {readonly summary: CardSummary};

export function cardPlacings({players}: History, code: string): CardPlacing[] {
  return ranked(
    [...players.values()].flatMap(({name, cards}) => {
      const card = cards.get(code);
      return card?.summary && isRanked(card)
        ? {name, summary: card.summary, points: cardRankingScore(card.summary)}
        : [];
    }),
  );
}
