import {type Board, type Mark, SQUARES, TURNS} from '../engine/board/board.js';
import type {DuelRules} from '../engine/duels/duel.js';
import type {OpponentName} from '../engine/duels/roster.js';
import type {Bet} from '../engine/games/games.js';
import type {Hands, Move} from '../engine/games/moves.js';
import {fold} from '../engine/input/plain-text.js';
import type {Activity, Entry, MatchThrow} from '../engine/records/entry.js';
import type {Skipped} from '../engine/records/history.js';
import type {OldCardMark} from '../engine/records/old-cards.js';
import {isPossible} from '../engine/records/possible.js';
import type {CardMark} from '../engine/records/saved-cards.js';
import * as read from './fields.js';
import {MISENCODED} from './find-records.js';

// docs/history.md describes this format. Released versions must stay readable for good, so every limit and list is
// written out here instead of being imported from the engine, where it might change.

const NEWEST_VERSION = 4;

/** Each record is marked with the oldest format version that can read it. */
const VERSIONS: Readonly<Record<Activity['kind'], number>> = {
  visit: 1,
  dice: 1,
  mrpsls: 1,
  coin: 1,
  dock: 1,
  duel: 1,
  match: 2,
  rename: 3,
  remove: 3,
  card: 4,
};

function versionOf(activity: Activity): number {
  if ('card' in activity && activity.card) return 4;
  if (activity.kind !== 'match') return VERSIONS[activity.kind];
  const {call, lives, stranger} = activity;
  // Version 2 has no calls, and assumes that every Stranger was played on its own date.
  return call !== undefined || lives !== undefined || (stranger && !stranger.daily) ? 3 : VERSIONS.match;
}

/** The newline comes first, so that a write torn by a crash cannot spoil the record after it. */
export function encode(entry: Entry): string {
  const {at, orderedAt, id, name, ...activity} = entry;
  // An earlier release that shares this file searches it for this key, to recognise a returning player.
  const key = activity.kind === 'visit' ? `player:${fold(name)}` : undefined;
  const record = {
    v: versionOf(entry),
    at: new Date(at).toISOString(),
    orderedAt: orderedAt && new Date(orderedAt).toISOString(),
    id,
    name,
    ...activity,
    key,
  };
  const fields = Object.entries(record).flatMap((field) => savedFields(field, entry.kind));
  if (activity.kind === 'match' && activity.stranger?.daily)
    fields.push(['stranger', {date: activity.stranger.code, attempt: activity.stranger.attempt}]);
  return `\n${JSON.stringify(Object.fromEntries(fields))}`;
}

/** In the file, the two moves are fields of their own, and the opponent's move is called `computer`. */
function savedFields([field, value]: [string, unknown], kind: Entry['kind']): [string, unknown][] {
  if (kind === 'mrpsls' && field === 'opponent') return [['computer', value]];
  if (field === 'card' && value) return [[field, savedMark(value as CardMark)]];
  if (field !== 'hands') return [[field, value]];
  const {player, opponent} = value as Hands;
  return [
    ['player', player],
    ['computer', opponent],
  ];
}

/** Gives the entry in a record, or the reason why the record is skipped. */
export function decode(record: unknown): Entry | keyof Skipped {
  if (record === MISENCODED) return 'misencoded';
  try {
    const saved = read.fields(record);
    if (read.whole(saved.v) > NEWEST_VERSION) return 'newer';
    const entry = entryIn(saved);
    if (!isPossible(entry)) return 'damaged';
    return saved.orderedAt === undefined ? entry : {...entry, orderedAt: timeIn(saved.orderedAt)};
  } catch (error) {
    if (error === read.DAMAGE) return 'damaged';
    throw error;
  }
}

const kindOf = read.oneOf(VERSIONS);
const move = read.oneOf<Move>({rock: true, paper: true, scissors: true, lizard: true, spock: true});
const side = read.oneOf({heads: true, tails: true});
const ruleSet = read.oneOf<DuelRules>({rps: true, rpsls: true});
const endlessOpponent = read.oneOf({random: true, 'mind-reader': true});
const matchOpponent = read.oneOf<OpponentName>({
  random: true,
  'mind-reader': true,
  friend: true,
  mule: true,
  clock: true,
  parrot: true,
  gambler: true,
  fox: true,
  stranger: true,
});

function timeIn(value: unknown): number {
  return (typeof value === 'string' && Date.parse(value)) || 0;
}

function entryIn(saved: read.Fields): Entry {
  const kind = kindOf(saved.kind);
  const name = read.name(saved.name);
  const at = timeIn(saved.at);
  const id = typeof saved.id === 'string' ? saved.id : undefined;
  switch (kind) {
    case 'visit':
    case 'remove':
      return {kind, name, at, id};
    case 'rename':
      return {kind, name, at, id, to: read.name(saved.to)};
    case 'dock':
      return {kind, name, at, id, points: read.whole(saved.points, 1, 5)};
    case 'dice': {
      const guess = read.whole(saved.guess, 2, 12);
      const dice = read.pair(saved.dice, 1, 6);
      return {kind, name, at, id, guess, dice, ...cardIn(saved, [1, 4, 7])};
    }
    case 'mrpsls':
      return {kind, name, at, id, ...handsIn(saved), ...cardIn(saved, [2, 5, 8])};
    case 'coin':
      return {kind, name, at, id, flips: read.list(saved.flips).map(side), ...cardIn(saved, [3, 6, 9])};
    case 'card':
      return {
        kind,
        name,
        at,
        id,
        stars: read.whole(saved.stars, -TURNS, 3 * TURNS),
        par: read.whole(saved.par, -TURNS, 3 * TURNS),
        givenUp: typeof saved.givenUp === 'number' && saved.givenUp >= 0 ? saved.givenUp : read.damaged(),
        bestTurns: read.whole(saved.bestTurns, 0, TURNS),
        card: saved.card === undefined ? undefined : markIn(read.fields(saved.card)),
      };
    case 'duel': {
      const rules = ruleSet(saved.rules);
      const opponent = endlessOpponent(saved.opponent);
      return {kind, name, at, id, rules, opponent, hands: handsIn(saved)};
    }
    case 'match':
      return {
        kind,
        name,
        at,
        id,
        match: read.text(saved.match),
        throw: read.whole(saved.throw),
        rules: ruleSet(saved.rules),
        opponent: matchOpponent(saved.opponent),
        friend: saved.friend === undefined ? undefined : read.name(saved.friend),
        to: read.whole(saved.to, 1, 99),
        ladder: read.flag(saved.ladder),
        stranger: strangerIn(saved),
        call: saved.call === undefined ? undefined : read.whole(saved.call, 1, 3),
        lives: saved.lives === undefined ? undefined : read.whole(saved.lives, 0, 5),
        hands: handsIn(saved),
        final: saved.final === undefined ? undefined : read.pair(saved.final, 0, 99),
      };
  }
}

function handsIn({player, computer}: read.Fields): Hands {
  return {player: move(player), opponent: move(computer)};
}

const MARK_LETTERS: Readonly<Record<Mark, string>> = {star: '*', triple: '3', thorn: 'x'};
const LETTER_MARKS: Readonly<Record<string, Mark>> = {'*': 'star', '3': 'triple', x: 'thorn'};

function savedMark({code, isPractice, begunOn, board, bets}: CardMark): read.Fields {
  const letters = board.map((mark) => (mark ? MARK_LETTERS[mark] : '.')).join('');
  return {code, practice: isPractice || undefined, begunOn, board: letters, bets};
}

function boardIn(value: unknown): Board {
  const letters = read.text(value);
  if (letters.length !== SQUARES || /[^.*3x]/.test(letters)) return read.damaged();
  return [...letters].map((letter) => LETTER_MARKS[letter]);
}

function betIn(value: unknown): Bet {
  if (typeof value === 'number') return read.whole(value, 2, 12);
  return value === 'flip' ? value : move(value);
}

function markIn({code, practice, begunOn, board, bets}: read.Fields): CardMark {
  return {
    code: read.code(code),
    isPractice: read.flag(practice) === true,
    begunOn: read.date(begunOn),
    board: boardIn(board),
    bets: read.list(bets).map(betIn),
  };
}

function cardIn({v, card}: read.Fields, slots: readonly number[]): {card?: CardMark; oldCard?: OldCardMark} {
  if (card === undefined) return {};
  if (v === 4) return {card: markIn(read.fields(card))};
  const {code, daily, attempt, slot} = read.fields(card);
  return {
    oldCard: {
      code: daily ? read.date(read.code(code)) : read.code(code),
      daily: read.flag(daily),
      attempt: read.whole(attempt),
      slot: slots.find((each) => each === slot) ?? read.damaged(),
    },
  };
}

function strangerIn({stranger}: read.Fields): MatchThrow['stranger'] {
  if (stranger === undefined) return undefined;
  const {date, code, attempt} = read.fields(stranger);
  return date === undefined
    ? {code: read.code(code), attempt: read.whole(attempt)}
    : {code: read.date(date), attempt: read.whole(attempt), daily: true};
}
