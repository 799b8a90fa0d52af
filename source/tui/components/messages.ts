import {codeAskedFor} from '../../engine/cards/card.js';
import {DOCKING} from '../../engine/score.js';
import {type GameEvent, questionAt, type State} from '../../engine/state.js';
import {OVERTAKEN} from '../../text/boards.js';
import {cardOpening, cardParting} from '../../text/cards.js';
import {duelOpening, duelParting} from '../../text/duels.js';
import {dockingLine, greeting, historyProblemText, problemText} from '../../text/notices.js';
import {type Line, line, wrapLines} from '../../text/spans.js';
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
    // Beyond the menu, the room is needed for what the player came for.
    case 'greeted':
      return state.screen.kind === 'menu' || state.screen.kind === 'duel-rules'
        ? [line(greeting(state.name, event.isReturning), 'heading')]
        : [];
    case 'docked':
      return [line(dockingLine(truncate(event.text, 16), event.docking.points), 'bad')];
    case 'refused':
      return [line(problemText(event.problem, questionAt(state)), 'bad')];
    case 'warned':
      return [line(historyProblemText(event.problem), 'bad')];
    case 'overtaken':
      return [line(OVERTAKEN, 'bad')];
    case 'copied':
      return [line('Asked your terminal to copy it. It is also printed when you quit.')];
    case 'duel-opened':
      return duelOpening(event.duel) ? [line(duelOpening(event.duel))] : [];
    case 'duel-left':
      return state.screen.kind === 'menu' ? duelParting(event.duel).map((text) => line(text)) : [];
    case 'card-opened':
      return [line(cardOpening(event.card))];
    case 'card-left':
      return [line(cardParting(event.card))];
    default:
      return [];
  }
}

/** What Enter would do with the text so far, where the highlight cannot show it. */
export function typingHint({question, reading}: Answering): Line | undefined {
  if (reading.kind === 'ambiguous') return line(problemText(reading, question), 'quiet');
  if (reading.kind !== 'unknown' || question.kind !== 'menu') return undefined;
  const code = codeAskedFor(reading.text);
  if (code) return line(`Enter plays card ${truncate(code, 18)}.`);
  return line(`Not on the menu: Enter will cost ${DOCKING.least} to ${DOCKING.most} points.`, 'bad');
}

const MOST_ROWS = 6;

/** The first notice takes the rows that it needs. All else appears whole in what is spare, or not at all. */
export function fitMessages(
  urgent: readonly Line[],
  remarks: readonly Line[],
  width: number,
  spare: number,
): Line[] {
  const fitted = wrapLines(urgent.slice(0, 1), width).slice(0, MOST_ROWS);
  for (const message of [...urgent.slice(1), ...remarks]) {
    const lines = wrapLines([message], width);
    if (fitted.length + lines.length <= spare) fitted.push(...lines);
  }
  return fitted;
}
