import {cardPoints, isFinished} from '../engine/cards/card.js';
import {movesOf} from '../engine/games/moves.js';
import {BEST_GUESS} from '../engine/games/number-guess.js';
import {MENU, type Question} from '../engine/questions.js';
import {luckOf} from '../engine/score.js';
import {type GameEvent, questionAt, type State} from '../engine/state.js';
import {
  againstPar,
  cardLine,
  cardOpening,
  cardParting,
  cardVerdict,
  nextRoundText,
  OVERTAKEN,
} from '../text/cards.js';
import {
  currentHabit,
  duelOpening,
  duelSummary,
  forecastText,
  leadText,
  matchName,
  tallyText,
  throwLines,
} from '../text/duels.js';
import {dockingLine, greeting, historyProblemText, problemText, totalLine} from '../text/notices.js';
import {ABOUT, accepted, DUEL_QUESTIONS, NAME_QUESTION, PROMPTS} from '../text/prompts.js';
import {guessOdds, roundLine, victoriesInBrief} from '../text/rounds.js';
import {TAGLINE, titleArt, VERSION} from '../text/signature.js';
import {counted, grouped, nameOf, signed} from '../text/words.js';
import type {Style} from './console.js';

// What line mode says about a state. Nothing here reads or writes.

const BRIEF_MENU = MENU.choices
  .map(({value, number}) => (number ? `${number} ${nameOf(value)}` : nameOf(value)))
  .join(', ');

export function bannerLines({width, isAscii, isPlain}: Style): string[] {
  return [...(isPlain ? [] : titleArt(width, isAscii)), `Game Room v${VERSION}: ${TAGLINE}`];
}

export function eventLines(event: GameEvent, state: State): string[] {
  switch (event.type) {
    case 'greeted':
      return [greeting(state.name, event.isReturning)];
    case 'played':
      return [roundLine(event.round)];
    case 'docked':
      return [dockingLine(event.text, event.docking.points)];
    case 'thrown':
      return thrownLines(event);
    case 'duel-opened':
      return [
        '',
        `${matchName(event.duel)}. ${duelOpening(event.duel)}`,
        'Type back to leave.',
        ...chartLines(questionAt(state.screen)),
      ];
    case 'duel-left':
      return duelSummary(event.duel);
    case 'card-opened':
      return ['', `Playing card ${event.card.code}. ${cardOpening(event.card)}`];
    case 'card-finished':
      return ['', cardLine(event.card), ...cardVerdict(event.card, state.name)];
    case 'overtaken':
      return [OVERTAKEN];
    case 'card-left':
      return isFinished(event.card.slots) ? [] : [cardParting(event.card)];
    case 'refused':
      return [problemText(event.problem, questionAt(state.screen))];
    case 'warned':
      return [historyProblemText(event.problem)];
  }
}

function thrownLines({duel, thrown: {round, thinking}}: GameEvent & {type: 'thrown'}): string[] {
  const habit = currentHabit(duel);
  return [
    ...throwLines(duel.rules, round),
    ...(thinking
      ? [`Unsealed: ${thinking.sealed.opening}`, forecastText(duel.rules, thinking.forecast)]
      : []),
    ...(habit ? [habit] : []),
    `${leadText(duel.tally)} (${tallyText(duel.tally)})`,
  ];
}

/** What is said once before a question, and not again after a refused answer. */
export function preambleLines({screen, score, events}: State): string[] {
  const question = questionAt(screen);
  // The long forms are for first sight. Heard again after every round, they would wear.
  const isFirstMenu = events.some(({type}) => type === 'greeted');
  const isGuessKnown = question.kind === 'guess' && score.recent.some(({kind}) => kind === 'dice');
  const chart = isGuessKnown ? [] : chartLines(question);
  switch (screen.kind) {
    case 'menu': {
      const luck = `Luck ${signed(luckOf(score), 1)} over ${counted(score.rounds, 'round')}, expected ${grouped(score.expected, 1)}`;
      return [
        '',
        totalLine(score.total),
        ...(score.rounds > 0 ? [luck] : []),
        ...(isFirstMenu ? chart : [BRIEF_MENU]),
      ];
    }
    case 'duel-rules':
    case 'opponent':
      return [DUEL_QUESTIONS[screen.kind], ...chart];
    case 'duel':
      return screen.duel.mind ? ['', `Sealed: ${screen.duel.next.seal}`] : [''];
    case 'card': {
      const progress = `${cardPoints(screen.card.slots)} so far, ${againstPar(screen.card)}`;
      return ['', `${nextRoundText(screen.card)} (${progress})`, ...chart];
    }
    default:
      return chart;
  }
}

function chartLines(question: Question): string[] {
  switch (question.kind) {
    case 'menu':
    case 'duel-rules':
    case 'opponent':
      return question.choices.map(({value, number = ' '}) =>
        `  ${number} ${nameOf(value).padEnd(16)}${ABOUT[value].blurb}`.trimEnd(),
      );
    case 'guess':
      return [`  ${ABOUT.dice.detail}`, `  The likeliest sum is ${BEST_GUESS}: ${guessOdds(BEST_GUESS)}.`];
    case 'move':
      return movesOf(question.rules).map((move) => `  ${victoriesInBrief(question.rules, move)}`);
    default:
      return [];
  }
}

export function promptFor(question: Question): string {
  const isListed = question.kind === 'guess' || question.kind === 'move';
  return `${PROMPTS[question.kind]}${isListed ? ` (${accepted(question)})` : ''}:`;
}

export function promptAt({screen, name}: State): string {
  return screen.kind === 'name' ? `${NAME_QUESTION} (Enter for ${name})` : promptFor(questionAt(screen));
}
