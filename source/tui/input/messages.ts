import type {Aim} from '../../engine/games/target.js';
import {codeAskedFor} from '../../engine/input/codes.js';
import {shortcutNamed} from '../../engine/shortcuts.js';
import {type GameEvent, questionAt, type State} from '../../engine/state.js';
import {duelOpening, duelParting} from '../../text/duels/duel.js';
import {cardOpening, cardParting, codeWarning, isUnspentEarly} from '../../text/games/card.js';
import {bullseyeLine, dockingWarning, overshootText} from '../../text/games/target.js';
import {problemText} from '../../text/input/problems.js';
import {truncate} from '../../text/layout/width.js';
import {changedElsewhereText, changeReport} from '../../text/records/name-changes.js';
import {historyProblemText, READING} from '../../text/records/problems.js';
import {dockingLine, greeting} from '../../text/room.js';
import {OVERTAKEN} from '../../text/stats/boards.js';
import type {Answering} from '../hooks/use-answer.js';
import type {GameView, Message} from '../hooks/use-game.js';

const URGENCY: Partial<Record<GameEvent['type'], number>> = {
  warned: 2,
  'name-changed-elsewhere': 2,
  bullseye: 1,
  greeted: -1,
};

/**
 * Gives the messages about the last action, the most urgent first. Rounds and throws have none, because they are
 * drawn.
 */
export function eventMessages({state, isReading}: GameView): Message[] {
  if (isReading) return [{text: READING, tone: 'quiet'}];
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
    case 'docked':
      return [{text: dockingLine(truncate(event.text, 16), event.docking.points), tone: 'bad'}];
    case 'overshot':
      return [{text: overshootText(event.overshoot), tone: 'strong'}];
    case 'bullseye':
      return state.screen.kind === 'menu' ? [{text: bullseyeLine(event.bullseye), tone: 'prize'}] : [];
    case 'refused':
      return [{text: problemText(event.problem, questionAt(state)), tone: 'bad'}];
    case 'warned':
      return [{text: historyProblemText(event.problem), tone: 'bad'}];
    case 'overtaken':
      return [{text: OVERTAKEN, tone: 'bad'}];
    case 'name-changed':
      return [{text: changeReport(event.change)}];
    case 'name-changed-elsewhere':
      return [{text: changedElsewhereText(event.change), tone: 'strong'}];
    case 'duel-opened':
      // Before the first throw, the duel's own screen shows its opening.
      return event.duel.throws.length > 0 ? [{text: duelOpening(event.duel)}] : [];
    case 'duel-left':
      return state.screen.kind === 'menu' ? duelParting(event.duel, state.today).map((text) => ({text})) : [];
    case 'card-opened':
      // The card's own screen warns of a date that is still to come.
      if (isUnspentEarly(event.card)) return [];
      return [{text: codeWarning(event.card.code, event.date) ?? cardOpening(event.card)}];
    case 'card-left':
      return [{text: cardParting(event.card, state.today)}];
    default:
      return [];
  }
}

/** Says what Enter would do with the typed text, in the cases where the highlight cannot show that. */
export function typingHint({question, reading}: Answering, aim: Aim): Message | undefined {
  if (reading.kind === 'ambiguous') return {text: problemText(reading, question), tone: 'quiet'};
  if (reading.kind !== 'unknown' || question.kind !== 'menu') return undefined;
  const asked = codeAskedFor(reading.text);
  if (asked) return {text: `Enter plays ${asked.kind} ${truncate(asked.code, 16)}.`};
  return shortcutNamed(reading.text)
    ? {text: 'Enter takes you there.'}
    : {text: dockingWarning(aim), tone: 'bad'};
}
