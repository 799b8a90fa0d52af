import {type Duel, winnerOf} from '../engine/duels/duel.js';
import {throwsOverPar} from '../engine/duels/par.js';
import type {Plan} from '../engine/duels/plan.js';
import {RUNGS} from '../engine/duels/roster.js';
import {outcomeOf} from '../engine/games/moves.js';
import {isRanked, validityOf} from '../engine/records/attempt.js';
import type {DuelResult, Result} from '../engine/results.js';
import type {ScreenOf} from '../engine/state.js';
import type {CardPlacing, StrangerPlacing} from '../engine/stats/placings.js';
import {boardWords} from './board/aim.js';
import {rankedScore} from './board/card.js';
import {cardShare} from './board/result.js';
import {OUTCOME_MARKS, opponentText, seatNames, shortNames, trailWords} from './duels/duel.js';
import {againstHouse, briefSummary} from './duels/house.js';
import {sealRows} from './duels/mind-reader.js';
import type {Row} from './layout/tiles.js';
import {type Placing, rankText, shareTitle, VALIDITY} from './stats/placings.js';
import {capitalised, counted, nameOf, stars} from './words.js';

// What both front ends say when a card or a match is over.

/** Gives a few sentences, of which the first is the title. */
export function headline(result: DuelResult, player: string): string[] {
  const {duel, isFinale} = result;
  const {setup, opponent} = duel;
  const winner = winnerOf(duel);
  if (!winner) return ['Its verdict:'];
  if (setup.friend) return [`${shortNames(seatNames(setup, player), 20)[winner]} wins the match!`];
  const finale = isFinale ? [`All ${RUNGS.length} beaten. The Ladder is yours!`] : [];
  if (opponent.plan) return [...finale, ...tellHeadline(result, opponent.plan)];
  if (winner === 'opponent') return [`${capitalised(opponentText(setup))} wins this one.`];
  const score = isTopOfLadder(duel) ? ` ${duel.tally.win}-${duel.tally.loss}` : '';
  return [`You beat ${opponentText(setup)}${score}!`, ...finale];
}

export function isTopOfLadder(duel: Duel): boolean {
  return duel.setup.ladder === true && duel.setup.opponent === RUNGS.at(-1) && winnerOf(duel) === 'player';
}

function tellHeadline({duel, summary, house}: DuelResult, {playsLike}: Plan): string[] {
  const kind = duel.stranger ? [`It played like the ${nameOf(playsLike)}.`] : [];
  const houseRemark = house?.outOfLivesAt && 'Even the house ran out of lives.';
  if (!summary.isWon)
    return [
      'You ran out of lives.',
      ...kind,
      houseRemark || `The house, a careful computer player, beat it in ${summary.par} throws.`,
    ];
  return [
    `You beat ${opponentText(duel.setup)}!`,
    ...kind,
    houseRemark || `You were ${againstHouse(throwsOverPar(summary) ?? 0)}, a careful computer player.`,
  ];
}

export const AFTER_THE_LADDER =
  'Now keep up with the house on every rung, or climb again with Lizard and Spock. And there is a new Stranger every day.';

/**
 * Says how all the matches against this opponent have gone. `nameWidth` cuts the names, for a screen that has no
 * room for whole ones.
 */
export function headToHeadText(
  {duel: {setup}, headToHead: {won, lost}}: DuelResult,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (!setup.friend) return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [`Matches so far: ${names.player} ${won}, ${names.opponent} ${lost}.`];
}

export function cardRows(placings: readonly CardPlacing[]): Placing[] {
  return placings.map((row) => ({
    ...row,
    score: rankedScore(row.summary),
    isBarless: true,
    tieBreak: {level: `got ${stars(row.summary.stars)}`, ahead: 'more skill', behind: 'less skill'},
  }));
}

export function strangerRows(placings: readonly StrangerPlacing[]): Placing[] {
  return placings.map((row) => {
    const {isWon, throws, lives} = row.summary;
    const score = isWon
      ? `${throws} throws, ${counted(lives, 'life', 'lives')} left`
      : briefSummary(row.summary);
    const tieBreak = isWon
      ? {level: `took ${throws} throws`, ahead: 'more lives left', behind: 'fewer lives left'}
      : undefined;
    return {...row, score, isBarless: true, tieBreak};
  });
}

/** Ranks everyone's attempts that count at this card or Stranger. */
export function placingsOf(result: Result): Placing[] {
  return result.kind === 'card-result' ? cardRows(result.placings) : strangerRows(result.placings);
}

/** Says why an attempt did not count, or else how it ranks. */
export function standingOf(result: Result, player: string): string | undefined {
  const attempt = result.kind === 'card-result' ? result.card.attempt : result.duel.stranger;
  const place = attempt && isRanked(attempt) ? rankText(placingsOf(result), player) : undefined;
  const caveat = attempt && validityOf(attempt) !== 'counts' ? VALIDITY[validityOf(attempt)] : undefined;
  return [place, caveat].filter(Boolean).join(' ') || undefined;
}

/**
 * A Stranger's share text has a mark for each throw's outcome, with each call in brackets. It never gives a move
 * away.
 */
export function shareText(result: Result, inLetters: boolean): string[] {
  if (result.kind === 'card-result') return cardShare(result, inLetters);
  const {stranger, throws, setup} = result.duel;
  if (!stranger) return [];
  const {summary} = result;
  const score = summary.isWon
    ? `won in ${summary.throws} throws. The house took ${summary.par}.`
    : `lost after ${summary.throws} throws. The house beat it in ${summary.par}.`;
  // The marks are spaced and labelled, because Markdown would turn a bare row of them into a heading, a list or a
  // dash.
  const marks = throws.map(
    (each) =>
      `${each.call === 1 ? '(' : ''}${OUTCOME_MARKS[outcomeOf(setup.rules, each)]}${each.callOutcome ? ')' : ''}`,
  );
  return [
    `Game Room Stranger ${shareTitle(stranger.code, validityOf(stranger))}: ${score}`,
    `Throws: ${marks.join(' ')}`,
  ];
}

/** Gives the board in words, or the trail or the seals of the duel that the page was opened from. */
export function pageRows({page, from}: ScreenOf<'page'>, player: string): Row[] {
  if ('duel' in from && page === 'seal') return sealRows(from.duel);
  const lines = 'duel' in from ? trailWords(from.duel, player) : 'card' in from ? boardWords(from.card) : [];
  return lines.map((words) => ({words}));
}
