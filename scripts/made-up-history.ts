import {
  afterRound,
  type CodedCard,
  dealFor,
  isFinished,
  newCard,
  roundOnCode,
} from '../source/engine/board/card.js';
import {reviewCard} from '../source/engine/board/review.js';
import {between, type Random, randomFor} from '../source/engine/chance/random.js';
import {ladderSetup, openDuel, takeMove, toggleCall, winnerOf} from '../source/engine/duels/duel.js';
import {matchId, regularIn, strangerOn} from '../source/engine/duels/opponents.js';
import {isCalling} from '../source/engine/duels/progress.js';
import {REGULARS} from '../source/engine/duels/roster.js';
import {type Bet, GAMES, type Game, playRound, rulesOf} from '../source/engine/games/games.js';
import {drawMove, moveAhead} from '../source/engine/games/moves.js';
import type {Choice} from '../source/engine/input/answers.js';
import {itemAt, range} from '../source/engine/lists.js';
import type {Activity} from '../source/engine/records/entry.js';
import {markOf} from '../source/engine/records/saved-cards.js';
import {throwActivity} from '../source/engine/saving.js';
import {encode} from '../source/storage/format.js';

const NAMES = ['Ada', 'Grace', 'Player'];
const RECORDS_A_VISIT = 50;
const DAY_MS = 86_400_000;

function anyBet(game: Game, random: Random): Bet {
  const {choices} = rulesOf(game).question;
  return itemAt<Choice<Bet>>(choices, between(random, 0, choices.length - 1)).value;
}

function anyRound(game: Game, random: Random): Activity {
  return playRound(game, anyBet(game, random), random);
}

/** Every made-up card is on this one board, because dealing thousands would take seconds. */
const DEAL = dealFor('made up');

function dailyCard(code: string, random: Random): Activity[] {
  const rounds: Activity[] = [];
  let card: CodedCard = {...newCard(DEAL), attempt: {code, isPractice: false, begunOn: code, isSaved: true}};
  while (!isFinished(card)) {
    const round = roundOnCode(code, card.bets, anyBet(itemAt(GAMES, rounds.length % GAMES.length), random));
    card = afterRound(card, round);
    rounds.push({...round, card: markOf(card)});
  }
  const {stars, par, givenUp, bestTurns} = reviewCard(card);
  return [...rounds, {kind: 'card', stars, par, givenUp, bestTurns, card: markOf(card)}];
}

/** Makes up one visit: the day's Card and Stranger, a short duel, and some free play. */
function visitOn(date: string, id: string, random: Random): Activity[] {
  const visit: Activity[] = [
    {kind: 'visit'},
    ...dailyCard(date, random),
    ...range(1, 5).map(
      (): Activity => ({
        kind: 'duel',
        rules: 'rps',
        opponent: 'mind-reader',
        hands: {player: drawMove(random, 'rps'), opponent: drawMove(random, 'rps')},
      }),
    ),
  ];
  const stranger = {code: date, isPractice: false, begunOn: date, isSaved: true};
  let duel = openDuel(id, ladderSetup('rps', 'stranger'), strangerOn(date));
  while (!winnerOf(duel)) {
    const opponent = duel.held.opponent ?? 'rock';
    const player = moveAhead('rps', opponent, between(random, 1, 4) === 1 ? 2 : 1);
    duel = takeMove(duel, 'player', player);
    visit.push(throwActivity({...duel, stranger}, {player, opponent}));
  }
  while (visit.length < RECORDS_A_VISIT) visit.push(anyRound(itemAt(GAMES, visit.length % 3), random));
  return visit;
}

/** A history file's text with about this many records, a visit at a time. Three players come every day. */
export function madeUpHistory(records: number, lastDay = Date.UTC(2020, 0, 1)): string[] {
  const visits = Math.ceil(records / RECORDS_A_VISIT);
  const random = randomFor('made-up history');
  return range(1, visits).map((visit) => {
    const at = lastDay - Math.floor((visits - visit) / NAMES.length) * DAY_MS + (visit % NAMES.length);
    const [name, run] = [itemAt(NAMES, visit % NAMES.length), String(visit).padStart(14, '0')];
    return visitOn(new Date(at).toISOString().slice(0, 10), run, random)
      .map((activity, count) => encode({...activity, name, at, id: `${run}-${count + 1}`}))
      .join('');
  });
}

/** Gives a history file's text with this many wins on the five-move Ladder, shared among the regulars. */
export function madeUpLadderWins(wins: number): string[] {
  return range(1, wins).map((index) => {
    const setup = ladderSetup('rpsls', itemAt(REGULARS, index % REGULARS.length));
    const id = matchId({seed: 'made up', index});
    const records: string[] = [];
    let duel = openDuel(id, setup, regularIn(id, setup) ?? {kind: 'random'});
    while (!winnerOf(duel)) {
      // The player never misses, and calls after a few throws.
      if (duel.throws.length > index % 4 && !isCalling(duel.call)) duel = toggleCall(duel);
      duel = takeMove(duel, 'player', moveAhead('rpsls', duel.held.opponent ?? 'rock', 1));
      const activity = throwActivity(duel, itemAt(duel.throws, duel.throws.length - 1));
      records.push(encode({...activity, name: 'Ada', at: index, id: `${index}-${duel.throws.length}`}));
    }
    return records.join('');
  });
}
