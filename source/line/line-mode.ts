import type {Board} from '../engine/board/board.js';
import {isSecret} from '../engine/questions.js';
import {cardInPlay, type PlayerAction, questionAt, type Session, type State} from '../engine/state.js';
import {boardLine} from '../text/board/board.js';
import {tilesText} from '../text/layout/tiles.js';
import {NOTHING_CHANGED} from '../text/records/name-changes.js';
import {pageWords} from '../text/results.js';
import {farewell} from '../text/room.js';
import {rulesTiles} from '../text/rules.js';
import {reportTiles} from '../text/stats/report.js';
import {preambleLines, promptAt} from './asking.js';
import type {LineConsole} from './console.js';
import {eventLines} from './transcript.js';

/** Plays until the player quits or the input ends. */
export async function playByLines(session: Session, io: LineConsole): Promise<void> {
  let lastBoard: Board | undefined;
  try {
    while (session.state.screen.kind !== 'exit') {
      report(session.state, io);
      // A board is printed when its card begins or resumes, which is whenever it differs from the last one printed.
      const {board} = cardInPlay(session.state);
      if (board !== lastBoard && ['menu', 'card'].includes(session.state.screen.kind)) {
        io.say([boardLine(board)]);
        lastBoard = board;
      }
      session.send(await nextAction(session.state, io));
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
    session.send(await nextAction(session.state, io));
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
  io.say(farewell(state));
}

function report(state: State, io: LineConsole): void {
  for (const event of state.events) {
    const lines = eventLines(event, state);
    if (event.type === 'warned') io.warn(lines);
    else if (event.type === 'refused') io.draw(lines);
    else io.say(lines);
  }
}

/** Where the full screen waits for Enter or Esc, line mode goes on by itself. */
async function nextAction(state: State, io: LineConsole): Promise<PlayerAction> {
  const {screen, destination, name} = state;
  const question = questionAt(state);
  if (screen.kind === 'stats') io.draw(['', tilesText(reportTiles(screen.report, name), io)]);
  if (screen.kind === 'page')
    io.say(['', ...(screen.page === 'rules' ? [tilesText(rulesTiles(), io)] : pageWords(screen, state))]);
  if (screen.kind === 'stats' || screen.kind === 'page' || (screen.kind === 'table' && screen.last))
    return {type: 'back'};
  if (question.kind === 'next-step') {
    if (state.events.some(({type}) => type === 'reopened')) return {type: 'answer', text: 'practice'};
    // A script that asked for one card or match is finished. If it went on to the menu, any spare lines would be
    // docked.
    if (destination.kind !== 'menu') return {type: 'quit'};
    if (screen.kind !== 'duel-result' || !screen.duel.setup.to) return {type: 'back'};
  }

  io.setEcho(!isSecret(question));
  if (!state.events.some(({type}) => type === 'refused')) io.say(preambleLines(state));
  const text = question.kind === 'flip' ? 'flip' : await io.ask(promptAt(state));
  return text === undefined ? {type: 'quit'} : {type: 'answer', text};
}
