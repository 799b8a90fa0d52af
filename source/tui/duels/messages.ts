import {announcedSwap, atMatchPoint, type Duel, winnerOf} from '../../engine/duels/duel.js';
import type {RatedMatch} from '../../engine/duels/par.js';
import {SLIP_ODDS} from '../../engine/duels/plan.js';
import {CALL, isCalling, outcomeOfCall} from '../../engine/duels/progress.js';
import {bestText} from '../../text/duels/best.js';
import {CALL_OUTCOMES, NO_SLIPS, stakesOf} from '../../text/duels/calls.js';
import {BRIEF_MATCH_GOAL, goalText, matchPointText, personaOf} from '../../text/duels/duel.js';
import {currentHabit, mindReaderReason, mindReaderRemark} from '../../text/duels/mind-reader.js';
import {FOX_SWAPPED, type Mood, moodOf} from '../../text/duels/personas.js';
import {cycleDiagram} from '../../text/duels/tells.js';
import type {Tone} from '../../text/layout/spans.js';
import type {Message} from '../hooks/use-game.js';

/**
 * Gives the messages to show under a duel, the most pressing first. Without a panel, they include what the panel
 * would say.
 */
export function duelMessages(duel: Duel, player: string, hasPanel: boolean, best?: RatedMatch): Message[] {
  const {setup, opponent, throws, call} = duel;
  if (isCalling(call)) {
    const stakes = hasPanel ? stakesOf(duel) : [...stakesOf(duel), NO_SLIPS];
    return stakes.map((text, place) => ({text, tone: place === 0 ? 'heading' : 'strong'}));
  }

  const callOutcome = outcomeOfCall(call);
  // Advice is no use once the match is over.
  const persona = winnerOf(duel) ? undefined : personaOf(duel);
  const swap = announcedSwap(duel);
  const messages: [string | false | undefined, Tone][] = [
    [callOutcome && CALL_OUTCOMES[callOutcome], callOutcome === 'missed' ? 'bad' : 'heading'],
    [hasPanel && matchPointText(duel, player), 'heading'],
    [swap !== undefined && throws.length < swap + 2 && FOX_SWAPPED, 'heading'],
    [mindReaderReason(duel), 'player'],
    [opponent.mind && currentHabit(opponent.mind)[0], 'plain'],
    [mindReaderRemark(duel), 'player'],
    [!hasPanel && persona?.clue, 'plain'],
    [persona?.needsCycle && cycleDiagram(setup.rules), 'quiet'],
    [!hasPanel && best && `Best so far: ${bestText(best)}.`, 'plain'],
    [throws.length === 0 && (persona && !hasPanel ? BRIEF_MATCH_GOAL : goalText(setup)), 'plain'],
    [
      persona &&
        (hasPanel && duel.tally.win + CALL.throws < (setup.to ?? 0)
          ? 'Know its habit? Tab calls it, for a quicker win.'
          : 'Know its habit? Press Tab to call it.'),
      'strong',
    ],
    [persona && duel.stranger && !hasPanel && GUIDE_TIP, 'quiet'],
    [
      persona &&
        throws.length > 0 &&
        throws.length < 4 &&
        `It slips into a random move 1 time in ${SLIP_ODDS}.`,
      'quiet',
    ],
  ];
  return messages.flatMap(([text, tone]) => (text ? [{text, tone}] : []));
}

const SMALL_FACES: Readonly<Record<Mood, string>> = {worried: '(O_O;)', smug: '(^_^)', beaten: '(x_x)'};

/** Gives a few characters about the duel, for the title bar of a window with no panel. */
export function briefStatus(duel: Duel): string | undefined {
  const mood = moodOf(duel);
  if (mood) return SMALL_FACES[mood];
  const [seat] = atMatchPoint(duel);
  return seat && (seat === 'opponent' && duel.opponent.plan ? 'LAST LIFE' : 'MATCH POINT');
}

export const GUIDE_TIP = 'Press ? to see how each kind plays.';
