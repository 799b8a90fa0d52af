import {questionAt} from '../engine/questions.js';
import type {PlayerAction, Session, State} from '../engine/state.js';
import {farewell} from '../text/notices.js';
import {pageText} from '../text/page.js';
import {reportPage} from '../text/report.js';
import {rulesPage} from '../text/rules.js';
import type {LineConsole} from './console.js';
import {eventLines, preambleLines, promptAt} from './transcript.js';

/** Plays until the player quits or the input ends. */
export async function playByLines(session: Session, terminal: LineConsole): Promise<void> {
  while (session.state.place.at !== 'exit') {
    report(session.state, terminal);
    session.send(await nextAction(session.state, terminal));
  }
}

/** Quits, unless the player already has, and prints the last lines. */
export function sayGoodbye(session: Session, terminal: LineConsole): void {
  const state = session.state.place.at === 'exit' ? session.state : session.send({type: 'quit'});
  terminal.interrupt();
  report(state, terminal);
  terminal.say(farewell(state));
}

function report(state: State, terminal: LineConsole): void {
  for (const event of state.events)
    terminal[event.type === 'troubled' ? 'warn' : 'say'](eventLines(event, state));
}

/** Where the full screen waits for Enter or Esc, line mode goes on by itself. */
async function nextAction(state: State, terminal: LineConsole): Promise<PlayerAction> {
  const {place, errand} = state;
  const {topic} = questionAt(place);
  if (place.at === 'rules' || place.at === 'stats') {
    const page = place.at === 'rules' ? rulesPage() : reportPage(place.report, state.name, terminal.width);
    terminal.say(['', pageText(page, terminal.width)]);
    return {type: 'back'};
  }
  if (place.at === 'table' && place.last) return {type: 'back'};
  // A script that came for a card is done. At the menu, its spare lines would be docked.
  if (topic === 'card-over') return {type: errand.to === 'card' ? 'quit' : 'back'};

  if (!state.events.some(({type}) => type === 'refused')) terminal.say(preambleLines(state));
  const text = topic === 'flip' ? 'flip' : await terminal.ask(promptAt(state));
  return text === undefined ? {type: 'quit'} : {type: 'answer', text};
}
