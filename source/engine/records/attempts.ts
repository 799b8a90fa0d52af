import {addDays} from '../dates.js';
import {type Duel, ladderSetup, openDuel, takeMove, toggleCall} from '../duels/duel.js';
import {strangerOn} from '../duels/opponents.js';
import type {RatedMatch} from '../duels/par.js';
import {difficultyOf} from '../duels/par.js';
import {rankingScore} from '../duels/summary.js';
import {type PlayerPoints, type Rank, ranked} from '../stats/ranking.js';
import {type Attempt, isRanked} from './attempt.js';
import {type Facts, historyOf} from './history.js';
import {attemptOf, throwsThatStand} from './saved-matches.js';

// Works out the state of a player's attempt at a Stranger from the history. The menu, the result, the
// share text and the leaderboards all ask here.

function openStranger(facts: Facts, id: string, code: string, attempt: Partial<Attempt>): Duel {
  const {today, isSaved, pars} = facts;
  const setup = ladderSetup('rps', 'stranger');
  const stranger = {
    code,
    isPractice: false,
    isSaved,
    begunOn: today,
    difficulty: difficultyOf(pars.parOf({...setup, source: code})),
    ...attempt,
  };
  return {...openDuel(id, setup, strangerOn(code)), stranger};
}

/** Gives the player's first attempt, whether it is new, half played or finished. `id` is used if it is new. */
export function firstStranger(facts: Facts, player: string, code: string, id: string): Duel {
  const saved = historyOf(facts.history, player).strangers.get(code);
  if (!saved) return openStranger(facts, id, code, {});
  const throws = throwsThatStand(saved);
  // If a saved throw is damaged, the player has already seen the throws after it, so only practice is left.
  if (!throws) return practiceStranger(facts, player, code, id);
  let duel = openStranger(facts, saved.id, code, {
    isSaved: !throws.some(({isUnsaved}) => isUnsaved) && (facts.isSaved || saved.summary !== undefined),
    begunOn: attemptOf(saved).begunOn,
  });
  for (const {hands, call} of throws)
    duel = takeMove(
      {...(call === 1 ? toggleCall(duel) : duel), held: {opponent: hands.opponent}},
      'player',
      hands.player,
    );
  return duel;
}

export function practiceStranger(facts: Facts, _player: string, code: string, id: string): Duel {
  return openStranger(facts, id, code, {isPractice: true});
}

/** A Stranger that has had no throw yet goes by today's date, even if it was opened before midnight. */
export function withTodaysDate(duel: Duel, today: string): Duel {
  const {stranger, throws} = duel;
  if (!stranger || throws.length > 0) return duel;
  return {
    ...duel,
    stranger: {...stranger, begunOn: today},
  };
}

/**
 * Checks the duel on the screen against the history. If another window has played further at the same Stranger,
 * this one becomes practice.
 */
export function currentDuel(facts: Facts, player: string, onScreen: Duel): Duel {
  const duel = withTodaysDate(onScreen, facts.today);
  if (!duel.stranger || duel.stranger.isPractice) return duel;
  const {code} = duel.stranger;
  const first = firstStranger(facts, player, code, duel.id);
  const isOvertaken =
    first.id !== duel.id || first.throws.some((each, place) => each.player !== duel.throws[place]?.player);
  return {
    ...duel,
    stranger: {...duel.stranger, isPractice: isOvertaken, isSaved: first.stranger?.isSaved === true},
  };
}

export type StrangerPlacing = PlayerPoints & Rank & {readonly summary: RatedMatch};

export function strangerPlacings(
  {history, pars}: Pick<Facts, 'history' | 'pars'>,
  code: string,
): StrangerPlacing[] {
  return ranked(
    [...history.players.values()].flatMap(({name, strangers}) => {
      const saved = strangers.get(code);
      return saved?.summary && isRanked(attemptOf(saved))
        ? {name, summary: pars.rated(saved.summary), points: rankingScore(saved.summary)}
        : [];
    }),
  );
}

/** Finds the latest date whose Stranger the player has not finished, other than the one just played. */
export function latestUnplayed({history, today}: Facts, player: string, justPlayed?: string): string {
  const {strangers} = historyOf(history, player);
  let date = today;
  while (date === justPlayed || strangers.get(date)?.summary) date = addDays(date, -1);
  return date;
}
