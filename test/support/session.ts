import {Readable} from 'node:stream';
import {solveBestPlay} from '../../source/engine/board/solver.js';
import {GAMES, gameOf} from '../../source/engine/games/games.js';
import {CYCLES, moveAhead} from '../../source/engine/games/moves.js';
import {enter} from '../../source/engine/records/enter.js';
import {emptyHistory} from '../../source/engine/records/history.js';
import {reportOf} from '../../source/engine/stats/report.js';
import {lineConsole} from '../../source/line/console.js';
import {playByLines, sayGoodbye} from '../../source/line/line-mode.js';
import {openSession} from '../../source/session.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {asSolved} from './made-up-cards.js';

export const NOW = new Date(2026, 11, 25, 12);

export function newSession({history = new HistoryFile(), ...options} = {}) {
  return openSession({
    seed: 'test',
    name: 'Ada',
    destination: {kind: 'menu'},
    file: history,
    now: () => NOW,
    ...options,
  });
}

export function reportFrom(file, today = '2026-12-25') {
  file.catchUp();
  return reportOf({history: file.history, today});
}

/** What the reducer is given, with these entries for a history. */
export function factsWith(entries = []) {
  const history = emptyHistory();
  for (const entry of entries) enter(history, entry);
  return {history, today: '2026-12-25', now: NOW.getTime(), isSaving: true};
}

export function answer(session, ...texts) {
  for (const text of texts) session.send({type: 'answer', text});
  return session.state;
}

/** Plays on to the end of a match: `w`, `l` or `t` for each throw's outcome, in capitals to call first, and then wins. */
export function playOut(session, outcomes = '', count = Number.POSITIVE_INFINITY) {
  for (let index = 0; session.state.screen.kind === 'duel' && index < count; index++) {
    const letter = outcomes[index] ?? 'w';
    if (letter < 'a') answer(session, 'call');
    const {setup, held} = session.state.screen.duel;
    answer(
      session,
      moveAhead(
        setup.rules,
        held.opponent,
        {w: 1, t: 0, l: CYCLES[setup.rules].length - 1}[letter.toLowerCase()],
      ),
    );
  }
  return session.state;
}

export const duelling = (choices, options = {}) =>
  newSession({destination: {kind: 'duel', choices}, ...options});
export const facing = (opponent, rules = 'rps', options = {}) =>
  newSession({
    destination: opponent === 'stranger' ? {kind: 'stranger'} : {kind: 'ladder', rules, opponent},
    ...options,
  });

export const atBoard = (code, options = {}) => newSession({destination: {kind: 'card', code}, ...options});

export const meeting = (code, options = {}) =>
  newSession({destination: {kind: 'stranger', code}, ...options});

/** What a script would pipe in to make these throws. */
export const scriptOf = (throws) =>
  throws.map(({call, player}) => `${call === 1 ? 'call\n' : ''}${player}\n`).join('');

export function collector() {
  const output = {text: '', write: (text) => (output.text += text)};
  return output;
}

/** What line mode prints for this input, which is a string or a list of reads. */
export async function transcript(input, session = newSession(), {isPlain = false, isAscii = false} = {}) {
  const output = collector();
  const stream = Readable.from([input].flat());
  const terminal = lineConsole({input: () => stream, output, errors: output, isAscii, isPlain});
  await playByLines(session, terminal);
  sayGoodbye(session, terminal);
  return output.text;
}

/** Plays one round, from the menu, any table or a board. A miss that waits is kept first, and a new one is left waiting. */
export function bet(session, choice) {
  if (session.state.screen.card?.miss) answer(session, 'keep');
  const game = gameOf(choice);
  if (!session.state.screen.game) answer(session, game);
  for (const _ of GAMES)
    if (session.state.screen.game !== game) session.send({type: 'change-game', steps: 1});
  return answer(session, String(choice));
}

/**
 * Makes these bets in turn, over and over, until the card in play is finished or has had this many turns. Every miss
 * is kept, so each bet is one turn.
 */
export function playCard(session, bets = [7, 'rock', 'flip'], turns = 9) {
  if (!session.state.screen.card) throw new Error(`The ${session.state.screen.kind} screen has no card`);
  for (let count = 0; session.state.screen.card.turns.length < turns; count++) {
    if (count > 9) throw new Error('The card does not end');
    if (session.state.screen.card.miss || bet(session, bets[count % bets.length]).screen.card.miss)
      answer(session, 'keep');
  }
  return session.state;
}

/** Finishes the card in play. `choose` is given the card, and gives a bet, or a decision if a miss waits. */
export function playBy(session, choose) {
  // Nine turns have room for nine retries at the most, each with its round.
  for (let count = 0; session.state.screen.kind !== 'card-result'; count++) {
    if (count > 36) throw new Error('The card does not end');
    const {card} = session.state.screen;
    (card.miss ? answer : bet)(session, choose(card));
  }
  return session.state;
}

export const playBest = (session) =>
  playBy(session, asSolved(solveBestPlay(session.state.screen.card.board)));

/** Makes this bet until a miss waits on the card in play. */
export function missWith(session, choice) {
  for (let count = 0; !session.state.screen.card.miss; count++) {
    if (count > 8) throw new Error(`${choice} never misses on this board`);
    bet(session, choice);
  }
  return session.state;
}
