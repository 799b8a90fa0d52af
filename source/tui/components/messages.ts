import {DOCKING} from '../../engine/score.js';
import {type GameEvent, questionAt, type State} from '../../engine/state.js';
import {cardOpening, cardParting, OVERTAKEN} from '../../text/cards.js';
import {duelOpening, duelSummary} from '../../text/duels.js';
import {dockingLine, greeting, historyProblemText, problemText} from '../../text/notices.js';
import {type Line, line, wrapLines} from '../../text/page.js';
import {truncate} from '../../text/width.js';
import type {Answering} from '../hooks/use-answer.js';

const URGENCY: Partial<Record<GameEvent['type'], number>> = {warned: 1, greeted: -1};

/** What needs saying in words about the last action, the most urgent first. Results are drawn instead. */
export function notices(state: State): Line[] {
  const rank = ({type}: GameEvent): number => URGENCY[type] ?? 0;
  return state.events
    .toSorted((one, other) => rank(other) - rank(one))
    .flatMap((event) => noticesOf(event, state));
}

function noticesOf(event: GameEvent, state: State): Line[] {
  switch (event.type) {
    case 'greeted':
      return [line(greeting(state.name, event.isReturning), 'heading')];
    case 'docked':
      return [line(dockingLine(truncate(event.text, 16), event.docking.points), 'bad')];
    case 'refused':
      return [line(problemText(event.problem, questionAt(state.screen)), 'bad')];
    case 'warned':
      return [line(historyProblemText(event.problem), 'bad')];
    case 'duel-opened':
      return [line(duelOpening(event.duel))];
    case 'duel-left':
      return duelSummary(event.duel).map((text) => line(text));
    case 'card-opened':
      return [line(cardOpening(event.card))];
    case 'overtaken':
      return [line(OVERTAKEN, 'bad')];
    case 'card-left':
      return [line(cardParting(event.card))];
    default:
      return [];
  }
}

/** What Enter would do with the text so far, where the highlight cannot show it. */
export function typingHint({question, reading}: Answering): Line | undefined {
  if (reading.kind === 'unknown' && question.kind === 'menu') {
    return line(`Not on the menu: Enter will cost ${DOCKING.least} to ${DOCKING.most} points.`, 'bad');
  }
  return reading.kind === 'ambiguous' ? line(problemText(reading, question), 'quiet') : undefined;
}

/** The first message is cut if it must be. Later ones appear whole or not at all. */
export function fitMessages(messages: readonly Line[], width: number, rows: number): Line[] {
  const fitted: Line[] = [];
  for (const message of messages) {
    const lines = wrapLines([message], width);
    if (fitted.length > 0 && fitted.length + lines.length > rows) continue;
    fitted.push(...lines);
  }
  const last = fitted[rows - 1];
  if (!last || fitted.length === rows) return fitted;
  return [...fitted.slice(0, rows - 1), line(truncate(`${last.text}…`, width), last.tone)];
}
