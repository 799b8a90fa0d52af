import {hasCode} from './board/card.js';
import {type Duel, type Throw, winnerOf} from './duels/duel.js';
import {throwsIn} from './duels/progress.js';
import {livesLeft} from './duels/summary.js';
import type {Activity} from './records/entry.js';
import {markOf} from './records/saved-cards.js';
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
      return [{...event.round, card: hasCode(event.card) ? markOf(event.card) : undefined}];
    case 'finished':
      return event.result.kind === 'card-result' ? finishedCard(event.result) : [];
    case 'name-changed':
      return [event.change];
    case 'docked':
      return [event.docking];
    case 'thrown':
      return [throwActivity(event.duel, event.thrown)];
    default:
      return [];
  }
}

function finishedCard({card, review: {stars, par, givenUp, bestTurns}}: CardResult): Activity[] {
  if (card.attempt?.isPractice) return [];
  return [{kind: 'card', stars, par, givenUp, bestTurns, card: hasCode(card) ? markOf(card) : undefined}];
}

export function throwActivity(duel: Duel, thrown: Throw): Activity {
  const hands = {player: thrown.player, opponent: thrown.opponent};
  const {id, setup, tally, stranger} = duel;
  const {rules, opponent, to} = setup;
  if (!to) return {kind: 'duel', rules, opponent, hands};
  return {
    kind: 'match',
    match: id,
    throw: throwsIn(tally),
    ...setup,
    stranger: stranger && {
      code: stranger.code,
      attempt: stranger.isPractice ? 2 : 1,
      daily: stranger.begunOn === stranger.code || undefined,
    },
    hands,
    call: thrown.call,
    final: winnerOf(duel) && [tally.win, tally.loss],
    lives: winnerOf(duel) && duel.throws.some((each) => each.call) ? livesLeft(duel) : undefined,
  };
}
