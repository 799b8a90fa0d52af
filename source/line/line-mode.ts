import {type PlayerAction, questionAt, type Session, type State} from '../engine/state.js';
import {farewell} from '../text/notices.js';
import {pageText} from '../text/page.js';
import {reportPage} from '../text/report.js';
import {rulesPage} from '../text/rules.js';
import type {LineConsole} from './console.js';
import {eventLines, preambleLines, promptAt} from './transcript.js';

/** Plays until the player quits or the input ends. */
export async function playByLines(session: Session, io: LineConsole): Promise<void> {
  while (session.state.screen.kind !== 'exit') {
    report(session.state, io);
    session.send(await nextAction(session.state, io));
  }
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
    else if (event.type === 'thrown' || event.type === 'refused') io.draw(lines);
    else io.say(lines);
  }
}

/** Where the full screen waits for Enter or Esc, line mode goes on by itself. */
async function nextAction(state: State, io: LineConsole): Promise<PlayerAction> {
  const {screen, destination} = state;
  const {kind} = questionAt(screen);
  if (screen.kind === 'rules' || screen.kind === 'stats') {
    const page = screen.kind === 'rules' ? rulesPage() : reportPage(screen.report, state.name, io);
    io.draw(['', pageText(page, io.width)]);
    return {type: 'back'};
  }
  if (screen.kind === 'table' && screen.last) return {type: 'back'};
  // A script that came for a card is done. At the menu, its spare lines would be docked.
  if (kind === 'card-over') return {type: destination.kind === 'card' ? 'quit' : 'back'};

  if (!state.events.some(({type}) => type === 'refused')) io.say(preambleLines(state));
  const text = kind === 'flip' ? 'flip' : await io.ask(promptAt(state));
  return text === undefined ? {type: 'quit'} : {type: 'answer', text};
}
