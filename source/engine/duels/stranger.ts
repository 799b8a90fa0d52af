import type {Facts} from '../entry.js';
import {type Rank, ranked, type Standing} from '../stats/standings.js';
import {type Duel, ladderSetup, openDuel, takeMove, winnerOf} from './duel.js';
import {strangerOn} from './opponents.js';
import {type MatchResult, meritOf, strangerThrows} from './saved-matches.js';

// Today's Stranger: one match a day that is the same for everyone.

/** The Stranger draws on its date alone. */
const NO_KEY = {seed: '', index: 0};

function openStranger(id: string, {today, isSaved}: Facts, attempt: number): Duel {
  const stranger = {date: today, attempt, isSaved, isOffDate: false, isReplayed: false};
  return {...openDuel(id, ladderSetup('rps', 'stranger'), strangerOn(today), NO_KEY), stranger};
}

/** The player's first attempt, whether it is new, half played or finished. `id` names a new one. */
export function firstStranger(facts: Facts, player: string, id: string): Duel {
  const saved = strangerThrows(facts.entries, player, facts.today).filter(
    ({stranger}) => stranger?.attempt === 1,
  );
  const match = saved[0]?.match ?? id;
  const throws = saved.filter((each) => each.match === match);
  const isSaved = throws.some(({final}) => final) ? !throws.some(({isUnsaved}) => isUnsaved) : facts.isSaved;
  let duel = openStranger(match, {...facts, isSaved}, 1);
  while (!winnerOf(duel)) {
    const next = throws.find((each) => each.throw === duel.throws.length + 1);
    if (!next) break;
    duel = takeMove(duel, 'player', next.player, NO_KEY);
  }
  // Past a damaged throw, the player has already seen what comes.
  const hasGap = !winnerOf(duel) && throws.some((each) => each.throw > duel.throws.length);
  return hasGap ? practiceStranger(facts, player, id) : duel;
}

function nextAttempt({entries}: Facts, player: string, date: string): number {
  return 1 + Math.max(1, strangerThrows(entries, player, date).at(-1)?.stranger?.attempt ?? 1);
}

export function practiceStranger(facts: Facts, player: string, id: string): Duel {
  return openStranger(id, facts, nextAttempt(facts, player, facts.today));
}

/** Brings a match in hand up to date. If another window has played on, that one counts and this is practice. */
export function reconcileStranger(duel: Duel, facts: Facts, player: string): Duel {
  if (!duel.stranger) return duel;
  const {date, attempt} = duel.stranger;
  const first = firstStranger({...facts, today: date}, player, duel.id);
  const isOvertaken = attempt === 1 && (first.id !== duel.id || first.throws.length > duel.throws.length);
  return {
    ...duel,
    stranger: {
      ...duel.stranger,
      isSaved: facts.isSaved,
      attempt: isOvertaken ? nextAttempt(facts, player, date) : attempt,
    },
  };
}

export function strangerStandings(
  results: readonly MatchResult[],
  date: string,
): (MatchResult & Standing & Rank)[] {
  return ranked(
    results.filter((result) => result.date === date).map((result) => ({...result, points: meritOf(result)})),
  );
}
