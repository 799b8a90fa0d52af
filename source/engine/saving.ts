import type {Card, Step} from './board/card.js';
import type {Duel, Throw} from './duels/duel.js';
import {notationOf} from './duels/notation.js';
import type {RatedMatch} from './duels/par.js';
import type {Activity, StrangerSnapshot} from './records/entry.js';
import {cardSnapshotOf} from './records/saved-cards.js';
import type {CardResult} from './results.js';
import type {GameEvent} from './state.js';

/**
 * Gives what must be saved for an event. Each activity belongs to the current player, unless it has a name of
 * its own.
 */
export function activitiesIn(event: GameEvent): (Activity & {name?: string})[] {
  switch (event.type) {
    case 'greeted':
      return [{kind: 'visit'}];
    // A friend's visit is saved too. The player's own is saved after it, because a blank name at the next start
    // means the last visitor.
    case 'duel-opened':
      return event.duel.setup.friend ? [{kind: 'visit', name: event.duel.setup.friend}, {kind: 'visit'}] : [];
    case 'played':
      return [event.round];
    case 'stepped':
      return stepActivities(event.card, event.step);
    case 'finished':
      return event.result.kind === 'card-result'
        ? finishedCard(event.result)
        : finishedMatch(event.result.duel, event.result.summary);
    case 'docked':
      return [event.docking];
    case 'thrown':
      return [throwActivity(event.duel, event.thrown)];
    default:
      return [];
  }
}

/** Practice is never resumed, so only its rounds are saved. The card is as the step left it. */
export function stepActivities(card: Card, step: Step): Activity[] {
  if (card.attempt.isPractice) return typeof step === 'string' ? [] : [{...step, isPractice: true}];
  return [{...(typeof step === 'string' ? {kind: 'decision'} : step), card: cardSnapshotOf(card)}];
}

function finishedCard({card, review: {stars, par, skill, bestTurns}}: CardResult): Activity[] {
  if (card.attempt.isPractice) return [];
  return [{kind: 'card', stars, par, skill, bestTurns, card: cardSnapshotOf(card)}];
}

export function finishedMatch(duel: Duel, summary: RatedMatch): Activity[] {
  if (duel.stranger?.isPractice) return [];
  return [{kind: 'result', match: duel.id, ...summary, stranger: strangerSnapshotOf(duel)}];
}

/** The duel is as the throw left it. */
export function throwActivity(duel: Duel, {player, opponent, call}: Throw): Activity {
  const {id, setup} = duel;
  const hands = {player, opponent};
  return setup.to
    ? {kind: 'match', match: id, ...setup, stranger: strangerSnapshotOf(duel), hands, call}
    : {kind: 'duel', rules: setup.rules, opponent: setup.opponent, hands};
}

function strangerSnapshotOf({stranger, throws}: Duel): StrangerSnapshot | undefined {
  if (!stranger) return undefined;
  const {code, isPractice, begunOn, draw} = stranger;
  return {code, isPractice, begunOn, draw, notation: isPractice ? undefined : notationOf(throws)};
}
