import type {DuelRules, Setup} from '../duels/duel.js';
import type {RatedMatch} from '../duels/par.js';
import {isRung} from '../duels/roster.js';
import {fold} from '../input/plain-text.js';
import type {MatchResult, MatchThrow} from './entry.js';

export interface HeadToHead extends Pick<Setup, 'opponent' | 'friend'> {
  won: number;
  lost: number;
}

export interface SavedMatches {
  /** These matches, by id, have a throw and no result. */
  readonly leftMatches: Map<string, Setup>;
  readonly finishedMatches: Set<string>;
  /** The finished matches under each rule set are listed by rung. */
  readonly ladders: Record<DuelRules, Map<string, RatedMatch[]>>;
  readonly headToHeads: Map<string, HeadToHead>;
}

export function noMatches(): SavedMatches {
  return {
    leftMatches: new Map(),
    finishedMatches: new Set(),
    ladders: {rps: new Map(), rpsls: new Map()},
    headToHeads: new Map(),
  };
}

export function headToHeadKey({opponent, friend}: Pick<Setup, 'opponent' | 'friend'>): string {
  return friend === undefined ? opponent : `friend ${fold(friend)}`;
}

/** A match counts as left from its first throw until its result, so not even a kill can hide it. */
export function enterMatch(saved: SavedMatches, entry: MatchThrow | MatchResult): void {
  if (entry.kind === 'result') {
    saved.leftMatches.delete(entry.match);
    saved.finishedMatches.add(entry.match);
    enterResult(saved, entry);
  } else if (!saved.finishedMatches.has(entry.match)) saved.leftMatches.set(entry.match, entry);
}

function enterResult({ladders, headToHeads}: SavedMatches, result: RatedMatch): void {
  const {rules, opponent, friend, ladder, isWon} = result;
  const headToHead = headToHeads.get(headToHeadKey(result)) ?? {opponent, friend, won: 0, lost: 0};
  headToHead[isWon ? 'won' : 'lost'] += 1;
  headToHeads.set(headToHeadKey(result), headToHead);
  if (!ladder || !isRung(opponent)) return;
  const onRung = ladders[rules].get(opponent) ?? [];
  onRung.push(result);
  ladders[rules].set(opponent, onRung);
}

/** A match between friends is saved once, from the player's side. This gives the friend's side of it. */
export function asTheFriendSawIt(entry: MatchThrow | MatchResult, player: string): MatchThrow | MatchResult {
  return entry.kind === 'match'
    ? {...entry, friend: player}
    : {...entry, friend: player, wins: entry.losses, losses: entry.wins, isWon: !entry.isWon};
}
