import {DUEL_RULE_SETS} from './engine/duels/duel.js';
import {newMind, observe} from './engine/duels/mind.js';
import {drawOpponentMove} from './engine/duels/opponents.js';
import {type Bet, type Game, playRound, pointsOf} from './engine/games/games.js';
import {CYCLES, moveQuestion} from './engine/games/moves.js';
import {readAnswer} from './engine/input/answers.js';
import {roomRandom} from './engine/state.js';
import {consoleFor, readInteger, readMove, readPlayer, refuse, seedOf} from './library/checks.js';
import type {Options} from './library/options.js';
import {promptFor} from './line/asking.js';
import {playByLines, sayGoodbye} from './line/line-mode.js';
import {bannerLines} from './line/transcript.js';
import {openSession} from './session.js';
import {HistoryFile} from './storage/history-file.js';
import {throwLines} from './text/duels/duel.js';
import {roundLine} from './text/games/rounds.js';
import {problemText} from './text/input/problems.js';
import {tilesText} from './text/layout/tiles.js';
import {rulesTiles} from './text/rules.js';

// Whatever is exported here has to keep working for good.

/** Prints the banner. */
export function printSignature(options?: Options): void {
  const io = consoleFor(options);
  io.draw(bannerLines(io));
}

/** Prints the rules of every game. */
export function printInstructions(options?: Options): void {
  const io = consoleFor(options);
  io.say([tilesText(rulesTiles(), io)]);
}

function playOne(game: Game, bet: Bet, options: Options | undefined): number {
  const round = playRound(game, bet, roomRandom(seedOf(options), game));
  consoleFor(options).say([roundLine(round)]);
  return pointsOf(round);
}

/** Rolls two dice against any whole number, prints the round and returns its points. */
export function playNumberGuess(guess: number, options?: Options): number {
  return playOne('dice', readInteger('guess', guess), options);
}

/** Plays a move of Modified RPSLS, prints the round and returns its points. */
export function playMrpsls(move: string, options?: Options): number {
  return playOne('mrpsls', readMove('move', move, 'mrpsls'), options);
}

/** Flips one run of coins, prints it and returns its points. */
export function playCoin(options?: Options): number {
  return playOne('coin', 'flip', options);
}

/** Greets the player, runs the room in line mode and resolves to the total. */
export async function gamesRoom(name: string, options?: Options): Promise<number> {
  const io = consoleFor(options);
  const session = openSession({
    seed: seedOf(options),
    name: readPlayer(name),
    destination: {kind: 'menu'},
    file: new HistoryFile(),
    now: () => new Date(),
  });
  await playByLines(session, io);
  sayGoodbye(session, io);
  return session.state.total;
}

/** Plays and prints one round of standard RPSLS with the named move. */
export function rpsls(name: string, options?: Options): void {
  const player = readMove('name', name, 'rpsls');
  const opponent = drawOpponentMove('rpsls', undefined, {seed: seedOf(options), index: 0});
  consoleFor(options).say([...throwLines('rpsls', {player, opponent}), '']);
}

/** Gives a move's number: rock 0, Spock 1, paper 2, lizard 3 or scissors 4. */
export function nameToNumber(name: string): number {
  return CYCLES.rpsls.indexOf(readMove('name', name, 'rpsls'));
}

/** Does the reverse of `nameToNumber`. Only Spock has a capital letter. */
export function numberToName(number: number): string {
  const move =
    CYCLES.rpsls[readInteger('number', number)] ?? refuse(RangeError, 'number', 'from 0 to 4', number);
  return move === 'spock' ? 'Spock' : move;
}

/** Gives a random classic move: rock 0, paper 2 or scissors 4. */
export function getComputerGuess(options?: Options): number {
  return nameToNumber(drawOpponentMove('rps', undefined, {seed: seedOf(options), index: 0}));
}

/** Asks until a classic move is typed, and resolves to its number. Rejects if the player quits or input ends. */
export async function getUserGuess(options?: Options): Promise<number> {
  const io = consoleFor(options);
  const question = moveQuestion('rps');
  for (;;) {
    const text = await io.ask(promptFor(question));
    if (text === undefined) throw new Error('The input ended before a move was given');
    const reading = readAnswer(text, question);
    if (reading.kind === 'choice') return nameToNumber(reading.value);
    if (reading.kind !== 'command') io.draw([problemText(reading, question)]);
    else if (reading.command === 'rules') printInstructions(options);
    else throw new Error('The player left before giving a move');
  }
}

interface MindReader {
  /** Gives its move for the coming round. Asking again before `observe` gives the same move. */
  choose(): 'rock' | 'paper' | 'scissors' | 'lizard' | 'spock';
  /** Reports a round. `computer` need not be what `choose` gave, so recorded games can be replayed. */
  observe(round: {player: string; computer: string}): void;
}

/** Creates an opponent that learns from the rounds that it is told of. */
export function createMindReader(options: {rules: 'rps' | 'rpsls'; seed?: string | number}): MindReader {
  const rules =
    DUEL_RULE_SETS.find((each) => each === options?.rules) ??
    refuse(TypeError, 'rules', "'rps' or 'rpsls'", options?.rules);
  const seed = seedOf(options);
  let mind = newMind(rules, []);
  return {
    choose: () => drawOpponentMove(rules, mind, {seed, index: mind.rounds}),
    observe(round) {
      const player = readMove('player', round?.player, rules);
      mind = observe(mind, {player, opponent: readMove('computer', round?.computer, rules)});
    },
  };
}
