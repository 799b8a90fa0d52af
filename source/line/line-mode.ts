import type {Board} from '../engine/board/board.js';
import {isSecret} from '../engine/questions.js';
import {type PlayerAction, questionAt, type Session, type State} from '../engine/state.js';
import {boardLine, KIND_WORDS} from '../text/board/board.js';
import {tilesText} from '../text/layout/tiles.js';
import {NOTHING_CHANGED} from '../text/records/name-changes.js';
import {pageWords} from '../text/results.js';
import {farewell} from '../text/room.js';
import {rulesTiles} from '../text/rules.js';
import {reportTiles} from '../text/stats/report.js';
import {isArrival, preambleLines, promptAt} from './asking.js';
import type {LineConsole} from './console.js';
import {eventLines} from './transcript.js';
import {actionWithoutAsking, dropsGuess, isSpareGuess} from './unasked.js';

/** Plays until the player quits or the input ends. */
export async function playByLines(session: Session, io: LineConsole): Promise<void> {
  let lastBoard: Board | undefined;
  let isNew = false;
  let action: PlayerAction | undefined;
  let isGuessDropped = false;
  try {
    while (session.state.screen.kind !== 'exit') {
      const {state} = session;
      const {screen, card, events} = state;
      report(state, io);
      // A board is printed when its card begins or resumes, which is whenever it differs from the last one printed.
      if (card && card.board !== lastBoard && ['menu', 'table'].includes(screen.kind)) {
        io.say([boardLine(card.board), `${KIND_WORDS[card.kind]}.`]);
        lastBoard = card.board;
      }
      isNew ||= events.some(isArrival);
      showPage(state, io);
      const unasked = actionWithoutAsking(state, action);
      isGuessDropped ||= dropsGuess(state, action);
      action = unasked ?? (await ask(state, io, isNew));
      if (!unasked && isGuessDropped && isSpareGuess(state, action)) action = await ask(state, io);
      if (!unasked) [isNew, isGuessDropped] = [false, false];
      session.send(action);
    }
  } finally {
    io.setEcho(true);
  }
}

/**
 * Asks for consent if the rename or removal needs it, and says what came of it. Resolves to false if it went
 * unanswered or could not be made.
 */
export async function settleChange(session: Session, io: LineConsole): Promise<boolean> {
  while (['confirm', 'page'].includes(session.state.screen.kind)) {
    report(session.state, io);
    showPage(session.state, io);
    session.send(actionWithoutAsking(session.state) ?? (await ask(session.state, io)));
  }
  report(session.state, io);
  const {events, screen} = session.state;
  if (events.some(({type}) => type === 'name-changed')) return true;
  if (events.some(({type}) => type === 'warned')) return false;
  io.say([NOTHING_CHANGED]);
  return screen.kind !== 'exit';
}

/** Quits, unless the player already has, and prints the last lines. */
export function sayGoodbye(session: Session, io: LineConsole): void {
  const state = session.state.screen.kind === 'exit' ? session.state : session.send({type: 'quit'});
  io.interrupt();
  report(state, io);
  io.say(farewell(state, io.isPlain ? '' : io.isAscii ? '=' : '━'));
}

function report(state: State, io: LineConsole): void {
  for (const event of state.events) {
    const lines = eventLines(event, state);
    if (event.type === 'warned') io.warn(lines);
    else if (event.type === 'refused') io.draw(lines);
    else io.say(lines);
  }
}

function showPage(state: State, io: LineConsole): void {
  const {screen, name} = state;
  if (screen.kind === 'stats') io.draw(['', tilesText(reportTiles(screen.report, name), io)]);
  if (screen.kind === 'page')
    io.say(['', ...(screen.page === 'rules' ? [tilesText(rulesTiles(), io)] : pageWords(screen, state))]);
}

async function ask(state: State, io: LineConsole, isNew = false): Promise<PlayerAction> {
  io.setEcho(!isSecret(questionAt(state)));
  if (!state.events.some(({type}) => type === 'refused')) io.say(preambleLines(state, isNew));
  const text = await io.ask(promptAt(state));
  return text === undefined ? {type: 'quit'} : {type: 'answer', text};
}
