import {listedIn} from '../../engine/input/answers.js';
import {readOrder} from '../../engine/orders.js';
import {type Answer, isMisplaced} from '../../engine/questions.js';
import {questionAt} from '../../engine/screen-questions.js';
import type {GameEvent, State} from '../../engine/state.js';
import {cardOpening, cardParting, earlyCardWarning} from '../../text/board/card.js';
import {duelOpening, duelParting} from '../../text/duels/duel.js';
import {problemText} from '../../text/input/problems.js';
import {truncate} from '../../text/layout/width.js';
import {changeReport} from '../../text/records/name-changes.js';
import {briefProblemText} from '../../text/records/problems.js';
import {DOCKING_WARNING, dockingLine, greeting, totalText} from '../../text/room.js';
import {OVERTAKEN} from '../../text/stats/placings.js';
import {nameOf} from '../../text/words.js';
import type {Answering} from '../hooks/use-answer.js';
import type {GameView, Message} from '../hooks/use-game.js';

const URGENCY: Partial<Record<GameEvent['type'], number>> = {
  warned: 2,
  greeted: -1,
};

/**
 * Gives the messages about the last action, the most urgent first. Throws have none, because they are drawn.
 */
export function eventMessages({state}: GameView): Message[] {
  const rank = ({type}: GameEvent): number => URGENCY[type] ?? 0;
  return state.events
    .toSorted((one, other) => rank(other) - rank(one))
    .flatMap((event) => messagesFor(event, state));
}

function messagesFor(event: GameEvent, state: State): Message[] {
  switch (event.type) {
    // A player who asked for a card or a match is not greeted, because that screen needs all its rows.
    case 'greeted':
      return state.screen.kind === 'menu' || state.screen.kind === 'duel-rules'
        ? [{text: greeting(state.name, event.isReturning), tone: 'heading'}]
        : [];
    case 'score-asked':
      return [{text: totalText(state.total), tone: 'strong'}];
    case 'docked':
      return [{text: dockingLine(truncate(event.text, 16), event.docking.points), tone: 'bad'}];
    case 'refused':
      return [{text: problemText(event.problem, questionAt(state)), tone: 'bad'}];
    case 'warned':
      return [{text: briefProblemText(event.problem), tone: 'bad'}];
    case 'overtaken':
      return [{text: OVERTAKEN, tone: 'bad'}];
    case 'name-changed':
      return [{text: changeReport(event.change, event.kept)}];
    case 'duel-opened':
      // Before the first throw, the duel's own screen shows its opening.
      return event.duel.throws.length > 0 ? [{text: duelOpening(event.duel)}] : [];
    case 'duel-left':
      return state.screen.kind === 'menu' ? duelParting(event.duel, state.today).map((text) => ({text})) : [];
    case 'card-opened':
      // The board itself warns of a date that is still to come.
      return earlyCardWarning(event.card) ? [] : [{text: cardOpening(event.card), tone: 'quiet'}];
    case 'card-left':
      return cardParting(event.card, state.today).map((text) => ({text}));
    default:
      return [];
  }
}

/** Says what Enter would do with the typed text, in the cases where the highlight cannot show that. */
export function typingHint({question, reading}: Answering): Message | undefined {
  if (reading.kind === 'ambiguous') return {text: problemText(reading, question), tone: 'quiet'};
  if (question.kind !== 'menu') return undefined;
  if (reading.kind === 'choice') {
    const word = reading.value;
    if (isMisplaced(word)) return {text: problemText({kind: 'misplaced', word}, question), tone: 'quiet'};
    if (word === 'waiting') return undefined;
    const hasRow = listedIn<Answer>(question).some(({value}) => value === word);
    return hasRow ? undefined : {text: `Enter takes you to ${nameOf(word)}.`};
  }
  if (reading.kind !== 'unknown') return undefined;
  const order = readOrder(reading.text, []);
  if (!order) return {text: DOCKING_WARNING, tone: 'bad'};
  return order.kind === 'unclear'
    ? {text: problemText(order.problem, question), tone: 'quiet'}
    : {text: 'Enter takes you there.'};
}
