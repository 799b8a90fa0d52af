import {announcedSwap, type Duel, winnerOf} from '../../engine/duels/duel.js';
import {SLIP_ODDS} from '../../engine/duels/plan.js';
import {CALL, isCalling, outcomeOfCall} from '../../engine/duels/progress.js';
import {validityOf} from '../../engine/records/attempt.js';
import {CALL_OUTCOMES, foxInCall, NO_SLIPS, stakesOf} from '../../text/duels/calls.js';
import {duelOpening, matchPointText, personaOf} from '../../text/duels/duel.js';
import {currentHabit, mindReaderReason, mindReaderRemark} from '../../text/duels/mind-reader.js';
import {swapText} from '../../text/duels/personas.js';
import {cycleDiagram} from '../../text/duels/tells.js';
import type {Tone} from '../../text/layout/spans.js';
import type {Message} from '../hooks/use-game.js';

type Candidate = [text: string | false | undefined, tone: Tone];

/**
 * Gives the messages to show under a duel, the most pressing first. Without a panel, they include what the panel
 * would say.
 */
export function duelMessages(duel: Duel, player: string, hasPanel: boolean): Message[] {
  const opening = duel.throws.length === 0 && duelOpening(duel, 'Press Tab');
  const isWarning = duel.stranger !== undefined && validityOf(duel.stranger) === 'early';
  const candidates: Candidate[] = isCalling(duel.call)
    ? [
        [stakesOf(duel).join(' '), 'heading'],
        // Until the call's first throw, the screen says this under the felt.
        [duel.call.kind === 'under-way' && foxInCall(duel), 'plain'],
        [NO_SLIPS, 'quiet'],
      ]
    : [[opening, 'plain'], ...newsOf(duel, player, hasPanel)];
  const messages = candidates.flatMap(([text, tone]) => (text ? [{text, tone}] : []));
  // Nothing may hide the warning that a date is still to come.
  return opening && isWarning ? [{text: opening, tone: 'bad'}] : messages;
}

function newsOf(duel: Duel, player: string, hasPanel: boolean): Candidate[] {
  const {setup, opponent, throws, call} = duel;
  const callOutcome = outcomeOfCall(call);
  // Advice is no use once the match is over.
  const persona = winnerOf(duel) ? undefined : personaOf(duel);
  const hasJustSwapped = persona && announcedSwap(duel) === throws.length;
  const ended = [callOutcome && CALL_OUTCOMES[callOutcome], hasJustSwapped && swapText(duel)];
  return [
    [ended.filter(Boolean).join(' '), callOutcome === 'missed' ? 'bad' : 'heading'],
    [matchPointText(duel, player), 'heading'],
    [mindReaderReason(duel), 'remark'],
    [opponent.mind && currentHabit(opponent.mind)[0], 'plain'],
    [mindReaderRemark(duel), 'remark'],
    [!hasPanel && persona?.clue, 'plain'],
    [persona?.needsCycle && cycleDiagram(setup.rules), 'quiet'],
    [
      persona &&
        (hasPanel
          ? `Know its habit? Tab calls: then ${CALL.throws} wins in a row take the match.`
          : 'Know its habit? Press Tab to call it.'),
      'remark',
    ],
    [persona && duel.stranger && 'Press ? to see how each kind plays.', 'quiet'],
    [
      persona &&
        throws.length > 0 &&
        throws.length < 4 &&
        `1 throw in ${SLIP_ODDS}, it slips and plays at random.`,
      'quiet',
    ],
  ];
}
