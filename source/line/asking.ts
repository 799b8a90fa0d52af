import {seatToMove} from '../engine/duels/duel.js';
import {isStarred} from '../engine/duels/par.js';
import {cardPoints} from '../engine/games/card.js';
import {movesOf} from '../engine/games/moves.js';
import {BEST_GUESS} from '../engine/games/number-guess.js';
import {listedIn} from '../engine/input/answers.js';
import type {Answer, Question} from '../engine/questions.js';
import {questionAt, type ScreenOf, type State} from '../engine/state.js';
import {seatNames} from '../text/duels/duel.js';
import {LADDER_IDEA, PROFILES} from '../text/duels/personas.js';
import {againstPar, nextRoundText} from '../text/games/card.js';
import {guessOdds, victoriesInBrief} from '../text/games/rounds.js';
import {OVERSHOOT_RULE, targetGoal, targetWords} from '../text/games/target.js';
import {
  ABOUT,
  accepted,
  DUEL_QUESTIONS,
  type ListEntry,
  nameQuestion,
  PROMPTS,
} from '../text/input/prompts.js';
import {changeQuestion, PLAYER_COMMANDS} from '../text/records/name-changes.js';
import {totalLine} from '../text/room.js';
import {dayWords, summaryText, uncheckedText} from '../text/stats/progress.js';
import {listed, nameOf} from '../text/words.js';

// This file words each question for line mode. Nothing here reads or writes.

const MOST_NAMED = 6;

/** These lines are printed once before a question, and not again after a refused answer. */
export function preambleLines(state: State): string[] {
  const {screen, score, events} = state;
  const question = questionAt(state);
  // The full list of choices is printed only on arrival, because it would be tiring to hear after every round.
  const isNew = events.some(({type}) => type === 'greeted' || type === 'duel-opened');
  const isGuessKnown = question.kind === 'guess' && score.recent.some(({kind}) => kind === 'dice');
  const choices = isGuessKnown ? [] : choiceLines(question);
  switch (screen.kind) {
    case 'name':
      return [
        ...(screen.names.length > 1
          ? [`Lately here: ${listed(screen.names.slice(0, MOST_NAMED), 'and')}.`]
          : []),
        ...(screen.request.kind === 'next' ? [PLAYER_COMMANDS] : []),
      ];
    case 'menu': {
      const brief = listedIn<Answer>(question).map(({value, number}) =>
        number ? `${number} ${nameOf(value)}` : nameOf(value),
      );
      return [
        '',
        totalLine(score.total),
        ...(isNew ? [`${targetGoal(score.target)} ${OVERSHOOT_RULE}`] : []),
        ...targetWords(score),
        ...(isNew && screen.day ? [...dayWords(screen.day), ...choices] : [brief.join(', ')]),
      ];
    }
    case 'duel-rules':
    case 'opponent':
      return [DUEL_QUESTIONS[screen.kind], ...choices];
    case 'confirm':
      return [changeQuestion(screen.change)];
    case 'ladder':
      return ladderLines(screen);
    case 'duel': {
      const {sealed, held} = screen.duel;
      return held.player
        ? []
        : [...(isNew ? choices : []), '', ...(sealed ? [`Sealed: ${sealed.seal}`] : [])];
    }
    case 'card':
      return [
        '',
        `${nextRoundText(screen.card)} (${cardPoints(screen.card.slots)} so far, ${againstPar(screen.card)})`,
        ...choices,
      ];
    default:
      return choices;
  }
}

function ladderLines({rules, rungs}: ScreenOf<'ladder'>): string[] {
  const rows = rungs.map(
    ({rung, best}, place) =>
      `  ${place + 1} ${nameOf(rung)}: ${PROFILES[rung].blurb}${best ? `; ${summaryText(best)}${isStarred(best) ? ', a star' : ''}` : ''}`,
  );
  return [
    '',
    `The Ladder, at ${nameOf(rules)}. ${LADDER_IDEA}`,
    ...rows,
    ...[uncheckedText(rungs) ?? []].flat(),
    `Type ${rules === 'rps' ? 'rpsls for five' : 'rps for three'} moves.`,
  ];
}

function choiceLines(question: Question): string[] {
  switch (question.kind) {
    case 'menu':
    case 'duel-rules':
    case 'opponent':
      return listedIn<ListEntry>(question).map(
        ({value, number = ' '}) =>
          `  ${number} ${nameOf(value)}${ABOUT[value].blurb && `: ${ABOUT[value].blurb}`}`,
      );
    case 'guess':
      return [`  ${ABOUT.dice.detail}`, `  The likeliest sum is ${BEST_GUESS}: ${guessOdds(BEST_GUESS)}.`];
    case 'move':
      return movesOf(question.rules).map((move) => `  ${victoriesInBrief(question.rules, move)}`);
    default:
      return [];
  }
}

export function promptFor(question: Question, label = PROMPTS[question.kind]): string {
  const isListed = ['guess', 'move', 'next-step', 'consent'].includes(question.kind);
  return `${label}${isListed ? ` (${accepted(question)})` : ''}:`;
}

export function promptAt(state: State): string {
  const {screen, name} = state;
  if (screen.kind === 'name') {
    const blank = screen.request.kind === 'friend' ? screen.names[0] : name;
    return `${nameQuestion(screen.request)}${blank ? ` (Enter for ${blank})` : ''}`;
  }
  const mover =
    screen.kind === 'duel' &&
    screen.duel.setup.friend &&
    seatNames(screen.duel.setup, name)[seatToMove(screen.duel)];
  return promptFor(questionAt(state), mover ? `${mover}'s move` : undefined);
}
