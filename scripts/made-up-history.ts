import {afterStep, type Card, isFinished, newCard, starsOf} from '../source/engine/board/card.js';
import {dealFor} from '../source/engine/board/code.js';
import {between, drawFrom, type Random, randomFor} from '../source/engine/chance/random.js';
import {
  type Duel,
  ladderSetup,
  openDuel,
  takeMove,
  toggleCall,
  winnerOf,
} from '../source/engine/duels/duel.js';
import {matchId, newOpponent, strangerOn} from '../source/engine/duels/opponents.js';
import {isCalling} from '../source/engine/duels/progress.js';
import {REGULARS} from '../source/engine/duels/roster.js';
import {livesLeft, summaryOf} from '../source/engine/duels/summary.js';
import {type Bet, betsOf, GAMES, type Game, playRound, type Round} from '../source/engine/games/games.js';
import {drawMove, type Hands, moveAhead} from '../source/engine/games/moves.js';
import {itemAt, range} from '../source/engine/lists.js';
import type {Activity, Stamp} from '../source/engine/records/entry.js';
import {cardSnapshotOf} from '../source/engine/records/saved-cards.js';
import {finishedMatch, stepActivities, throwActivity} from '../source/engine/saving.js';
import {encode} from '../source/storage/format.js';

const NAMES = ['Ada', 'Grace', 'Player'];
const RECORDS_A_VISIT = 50;
const DAY_MS = 86_400_000;

function anyBet(game: Game, random: Random): Bet {
  return drawFrom(random, betsOf(game));
}

function anyRound(game: Game, random: Random): Round {
  return playRound(game, anyBet(game, random), random);
}

/** Every made-up card is on this one board, because dealing thousands would take seconds. */
const DEAL = dealFor('made up');

/** Plays a card at random. Its skill is made up, because solving thousands of boards would take seconds too. */
function playedCard(unplayed: Card, random: Random): Activity[] {
  const activities: Activity[] = [];
  let card = unplayed;
  while (!isFinished(card)) {
    const decision = between(random, 0, 1) === 0 ? 'keep' : 'retry';
    const step = card.miss ? decision : anyRound(itemAt(GAMES, activities.length % GAMES.length), random);
    card = afterStep(card, step);
    activities.push(...stepActivities(card, step));
  }
  const summary = {stars: starsOf(card), par: card.par, skill: between(random, 0, 100), bestTurns: 0};
  return [...activities, {kind: 'card', ...summary, card: cardSnapshotOf(card)}];
}

/** Gives the Stranger's match as it stands after each throw. The player wins three throws in four. */
function strangerMatch(code: string, id: string, random: Random): Duel[] {
  const stranger = {code, isPractice: false, begunOn: code, isSaved: true, draw: 1};
  const stages: Duel[] = [];
  let duel: Duel = {...openDuel(id, ladderSetup('rps', 'stranger'), strangerOn(code)), stranger};
  while (!winnerOf(duel)) {
    const steps = between(random, 1, 4) === 1 ? 2 : 1;
    duel = takeMove(duel, 'player', moveAhead('rps', duel.held.opponent ?? 'rock', steps));
    stages.push(duel);
  }
  return stages;
}

/** Gives a five-move Ladder match as it stands after each throw. The player wins them all, and soon calls. */
function ladderWin(index: number): Duel[] {
  const setup = ladderSetup('rpsls', itemAt(REGULARS, index % REGULARS.length));
  const id = matchId({seed: 'made up', index});
  const stages: Duel[] = [];
  let duel = openDuel(id, setup, newOpponent(id, setup, []));
  while (!winnerOf(duel)) {
    if (duel.throws.length > index % 4 && !isCalling(duel.call)) duel = toggleCall(duel);
    duel = takeMove(duel, 'player', moveAhead('rpsls', duel.held.opponent ?? 'rock', 1));
    stages.push(duel);
  }
  return stages;
}

const lastThrowOf = ({throws}: Duel): Duel['throws'][number] => itemAt(throws, throws.length - 1);

/** A format makes the records of a card and of a match, and writes a record. */
interface Format<Saved> {
  card(date: string, random: Random): Saved[];
  freePlay(random: Random): Saved[];
  match(stages: readonly Duel[]): Saved[];
  write(saved: Saved | Activity, stamp: Stamp): string;
}

/** Working out thousands of real pars would take a minute. */
const MADE_UP_PAR = 11;

export const CURRENT_FORMAT: Format<Activity> = {
  card: (code, random) =>
    playedCard(newCard(DEAL, {code, isPractice: false, begunOn: code, isSaved: true}), random),
  freePlay: (random) => GAMES.map((game) => anyRound(game, random)),
  match: (stages) =>
    stages.flatMap((duel) => [
      throwActivity(duel, lastThrowOf(duel)),
      ...(winnerOf(duel) ? finishedMatch(duel, {...summaryOf(duel), par: MADE_UP_PAR}) : []),
    ]),
  write: (activity, stamp) => encode({...activity, ...stamp}),
};

/** What a player brings in format version 3, and what every release can read for comparison. */
export const VERSION_3: Format<object> = {
  card: (code, random) =>
    range(1, 9).map((slot) => ({
      ...anyRound(itemAt(GAMES, (slot - 1) % GAMES.length), random),
      card: {code, attempt: 1, slot, daily: true},
    })),
  freePlay: (random) => GAMES.map((game) => anyRound(game, random)),
  match: (stages) =>
    stages.map((duel) => ({
      kind: 'match',
      match: duel.id,
      throw: duel.throws.length,
      ...duel.setup,
      stranger: duel.stranger && {date: duel.stranger.code, attempt: 1},
      hands: lastThrowOf(duel),
      call: lastThrowOf(duel).call,
      ...(winnerOf(duel) && {final: [duel.tally.win, duel.tally.loss], lives: livesLeft(duel)}),
    })),
  write(saved: {kind?: string; opponent?: string; hands?: Hands}, {at, id, name}) {
    const {hands, ...rest} = saved;
    const moves =
      saved.kind === 'mrpsls'
        ? {opponent: undefined, computer: saved.opponent}
        : hands && {player: hands.player, computer: hands.opponent};
    return `\n${JSON.stringify({v: 3, at: new Date(at), id, name, ...rest, ...moves})}`;
  },
};

/** Makes up one visit: the day's Card and Stranger, a short duel, and some free play. */
function visitOn<Saved>(
  format: Format<Saved>,
  date: string,
  id: string,
  random: Random,
): (Saved | Activity)[] {
  const visit: (Saved | Activity)[] = [
    {kind: 'visit'},
    ...format.card(date, random),
    ...range(1, 5).map(
      (): Activity => ({
        kind: 'duel',
        rules: 'rps',
        opponent: 'mind-reader',
        hands: {player: drawMove(random, 'rps'), opponent: drawMove(random, 'rps')},
      }),
    ),
    ...format.match(strangerMatch(date, id, random)),
  ];
  while (visit.length < RECORDS_A_VISIT) visit.push(...format.freePlay(random));
  return visit.slice(0, RECORDS_A_VISIT);
}

/** A history file's text with about this many records, a visit at a time. Three players come every day. */
export function madeUpHistory(
  records: number,
  lastDay = Date.UTC(2020, 0, 1),
  format: Format<object> = CURRENT_FORMAT,
): string[] {
  const visits = Math.ceil(records / RECORDS_A_VISIT);
  const random = randomFor('made-up history');
  return range(1, visits).map((visit) => {
    const at = lastDay - Math.floor((visits - visit) / NAMES.length) * DAY_MS + (visit % NAMES.length) * 1000;
    const [name, run] = [itemAt(NAMES, visit % NAMES.length), String(visit).padStart(14, '0')];
    return visitOn(format, new Date(at).toISOString().slice(0, 10), run, random)
      .map((saved, count) => format.write(saved, {name, at: at + count, id: `${run}-${count + 1}`}))
      .join('');
  });
}

/** Gives a history file's text with this many wins on the five-move Ladder, shared among the regulars. */
export function madeUpLadderWins(wins: number, format: Format<object> = CURRENT_FORMAT): string[] {
  return range(1, wins).map((index) =>
    format
      .match(ladderWin(index))
      .map((saved, count) => format.write(saved, {name: 'Ada', at: index, id: `${index}-${count + 1}`}))
      .join(''),
  );
}
