import {type Bet, type Game, rulesOf} from '../engine/games/games.js';
import {readAnswer} from '../engine/input/answers.js';
import {isSecret} from '../engine/questions.js';
import {questionAt} from '../engine/screen-questions.js';
import type {PlayerAction, Session, State} from '../engine/state.js';
import {BET_DROPPED} from '../text/board/card.js';
import {tilesText} from '../text/layout/tiles.js';
import {NOTHING_CHANGED} from '../text/records/name-changes.js';
import {pageRows} from '../text/results.js';
import {farewell} from '../text/room.js';
import {rulesTiles} from '../text/rules.js';
import {reportTiles} from '../text/stats/report.js';
import {isArrival, preambleLines, promptAt} from './asking.js';
import type {LineConsole} from './console.js';
import {eventLines} from './transcript.js';
import {actionWithoutAsking} from './unasked.js';

/** Plays until the player quits or the input ends. */
export async function playByLines(session: Session, io: LineConsole): Promise<void> {
  let isNew = false;
  let dropped: Game | undefined;
  try {
    while (session.state.screen.kind !== 'exit') {
      const {state} = session;
      report(state, io);
      showPage(state, io);
      isNew ||= state.events.some(isArrival);
      dropped ??= state.events.find((event) => event.type === 'game-dropped')?.game;
      const unasked = actionWithoutAsking(state);
      session.send(unasked ?? (await ask(state, io, isNew, dropped)));
      if (!unasked) [isNew, dropped] = [false, undefined];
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

/** Quits, unless the player already has, and prints the last lines. `paint` colours the rule above the scores. */
export function sayGoodbye(session: Session, io: LineConsole, paint = (rule: string): string => rule): void {
  const state = session.state.screen.kind === 'exit' ? session.state : session.send({type: 'quit'});
  io.interrupt();
  report(state, io);
  const ruleOf = (width: number): string => (io.isPlain ? '' : paint((io.isAscii ? '=' : '━').repeat(width)));
  io.say(farewell(state, io.isPlain || io.isAscii, ruleOf));
}

function report(state: State, io: LineConsole): void {
  for (const event of state.events) {
    const lines = eventLines(event, state, io);
    if (event.type === 'warned') io.warn(lines);
    else if (event.type === 'refused') io.draw(lines);
    else io.say(lines);
  }
}

function showPage(state: State, io: LineConsole): void {
  const {screen, name} = state;
  if (screen.kind === 'stats') io.draw(['', tilesText(reportTiles(screen.report, name), io)]);
  if (screen.kind === 'page')
    io.say([
      '',
      ...(screen.page === 'rules'
        ? [tilesText(rulesTiles(), io)]
        : pageRows(screen, name).map(({words = ''}) => words)),
    ]);
}

async function ask(state: State, io: LineConsole, isNew = false, dropped?: Game): Promise<PlayerAction> {
  io.setEcho(!isSecret(questionAt(state)));
  if (!state.events.some(({type}) => type === 'refused')) io.say(preambleLines(state, isNew));
  const text = await (dropped ? askPastBet(promptAt(state), io, dropped) : io.ask(promptAt(state)));
  return text === undefined ? {type: 'quit'} : {type: 'answer', text};
}

/** A script sends its guess or move even if its game was dropped. At the menu that would choose a game, or cost points. */
async function askPastBet(prompt: string, io: LineConsole, dropped: Game): Promise<string | undefined> {
  const text = await io.ask(prompt);
  if (text === undefined || dropped === 'coin') return text;
  const {kind} = readAnswer<Bet>(text, rulesOf(dropped).question);
  if (kind === 'blank') return askPastBet(prompt, io, dropped);
  if (kind !== 'choice') return text;
  io.say([BET_DROPPED]);
  return io.ask(prompt);
}
