import {isDate} from '../../engine/dates.js';
import {boardNumberOf} from '../../engine/input/codes.js';
import {isSamePlayer} from '../../engine/input/names.js';
import {type Attempt, type Validity, validityOf} from '../../engine/records/attempt.js';
import type {PlayerPoints, Rank} from '../../engine/stats/ranking.js';
import {joined, type Line, line, padded} from '../layout/spans.js';
import type {Row} from '../layout/tiles.js';
import {truncate, widthOf} from '../layout/width.js';
import {counted, ordinal} from '../words.js';

export const VALIDITY: Readonly<Record<Validity, string>> = {
  counts: 'Only this first attempt counts.',
  practice: 'This is practice: your first attempt stands.',
  early: 'It was begun before its day, so it is not ranked.',
  late: 'Its day has passed, so it is not ranked.',
  unsaved: 'This is not saved.',
  unchecked: 'The history cannot be read, so this may not count.',
};

/** Only a code in wide characters is wider than this. */
const CODE_WIDTH = 32;

/** A mistyped date, such as 2027-02-30, is a code like any word, which the player should know before playing it. */
export function validityText(attempt: Attempt): string {
  const text = VALIDITY[validityOf(attempt)];
  return isDate(attempt.code) || boardNumberOf(attempt.code) || attempt.isPractice
    ? text
    : `"${truncate(attempt.code, CODE_WIDTH)}" is a code, not a date. ${text}`;
}

/** Warns before the first throw or round of a date that is still to come. */
export function earlyWarning({code, isSaved}: Attempt): string {
  return `${code} is still to come. ${isSaved ? "Playing now spends that day's attempt, unranked." : VALIDITY.unsaved}`;
}

export const OVERTAKEN = 'Another window played this first, so this is now practice.';

const SHARE_MARKS: Readonly<Record<Validity, string>> = {
  counts: '',
  practice: ' (practice)',
  early: ' (played on another day)',
  late: ' (played on another day)',
  unsaved: ' (not saved)',
  unchecked: ' (may not be a first attempt)',
};

/**
 * Gives the attempt's code, and why it did not count if it did not. Punctuation in the code is escaped, because
 * Markdown would read it as emphasis or a link.
 */
export function shareTitle(code: string, validity: Validity): string {
  return code.replace(/[\\`*_~<>[\]&|]/g, '\\$&') + SHARE_MARKS[validity];
}

/** A row of a leaderboard. */
export interface Placing extends PlayerPoints, Rank {
  readonly score: string;
  /** A score such as "won in 8" is not an amount, so no bar is drawn for it. */
  readonly isBarless?: boolean;
  /** `level` is the figure that ranks first. The others say what parts two players who are level on it. */
  readonly tieBreak?: {readonly level: string; readonly ahead: string; readonly behind: string};
}

const placeOf = ({rank, isTied}: Rank): string => `${isTied ? 'tied ' : ''}${ordinal(rank)}`;

/** Says where the player stands, and what parted them from a neighbour who was level. One player alone is no ranking. */
export function rankText(placings: readonly Placing[], player: string): string | undefined {
  const own = placings.find(({name}) => isSamePlayer(name, player));
  if (!own || placings.length < 2) return undefined;
  const place = `You are ${placeOf(own)} of ${counted(placings.length, 'player')}.`;
  const {tieBreak} = own;
  const parted = placings.filter(
    (other) => other.tieBreak?.level === tieBreak?.level && other.rank !== own.rank,
  );
  const rival = parted.findLast(({rank}) => rank < own.rank) ?? parted[0];
  if (!rival || !tieBreak) return place;
  const why = rival.rank < own.rank ? tieBreak.ahead : tieBreak.behind;
  return `${place} ${truncate(rival.name, RIVAL_WIDTH)} also ${tieBreak.level}, with ${why}.`;
}

/** A rival's name is cut to this width, so that the standing fits a small window. */
const RIVAL_WIDTH = 12;

/** Gives the top rows of a leaderboard, and the player's best row even if it is further down. */
export function topOf(placings: readonly Placing[], player: string | undefined, count: number): Placing[] {
  const own = placings.findIndex(({name}) => player !== undefined && isSamePlayer(name, player));
  return placings.filter((_, index) => index < (own >= count ? count - 1 : count) || index === own);
}

export function leaderboardRow(placings: readonly Placing[], player: string | undefined): Row {
  return {
    words: placings
      .map((row) => `${placings.length > 1 ? `${placeOf(row)}: ` : ''}${row.name}, ${row.score}`)
      .join('\n'),
    picture: (width) => leaderboardPicture(placings, player, width),
  };
}

/** Draws a leaderboard. An equals sign marks a tied rank, and a pointer marks the player's own row. */
function leaderboardPicture(placings: readonly Placing[], player: string | undefined, width: number): Line[] {
  const scoreWidth = Math.max(...placings.map(({score}) => score.length));
  const room = width - scoreWidth - 7;
  const nameWidth = Math.min(room, 16, Math.max(...placings.map(({name}) => widthOf(name))));
  // Bars are left out if there is only one row to compare, or too little room.
  const longestBar =
    placings.length > 1 && !placings[0]?.isBarless && room - nameWidth > 5 ? room - nameWidth - 1 : 0;
  const most = Math.max(1, ...placings.map(({points}) => points));
  return placings.map(({name, points, rank, isTied, score}) => {
    const isOwn = player !== undefined && isSamePlayer(name, player);
    const bar = '▇'.repeat(Math.max(0, Math.round((points / most) * longestBar)));
    const label = joined(
      padded(line(truncate(name, nameWidth), isOwn ? 'heading' : 'plain'), nameWidth),
      line(bar && ` ${bar}`, 'figure'),
    );
    return joined(
      (placings.length > 1 ? `${isTied ? '=' : ''}${rank}` : '').padStart(3),
      line(isOwn ? ' ► ' : '   ', 'remark'),
      padded(label, room + 1),
      line(score.padStart(scoreWidth), 'strong'),
    );
  });
}

/**
 * Ends a sentence that says that an unfinished card or Stranger is kept. It adds for how long, and how to get back
 * to it.
 */
export function waitingTerms(
  command: 'board' | 'stranger',
  {code, isSaved}: {readonly code: string; readonly isSaved: boolean},
  today: string,
): string {
  return `${isSaved ? '' : ', but only until you quit'}.${code === today ? '' : ` To go on, type ${command} ${code}.`}`;
}
