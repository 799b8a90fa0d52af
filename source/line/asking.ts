import type {Card} from '../engine/board/card.js';
import {seatToMove} from '../engine/duels/duel.js';
import {isStarred} from '../engine/duels/par.js';
import {movesOf} from '../engine/games/moves.js';
import {listedIn, type QuestionOf} from '../engine/input/answers.js';
import type {Answer, Question} from '../engine/questions.js';
import {questionAt} from '../engine/screen-questions.js';
import type {GameEvent, ScreenOf, State} from '../engine/state.js';
import {boardTotals, listedBoard, otherCodes} from '../engine/stats/boards.js';
import {aheadText, HOW_TO_AIM, missWords, standingText} from '../text/board/aim.js';
import {PAR_MEANS, retryNews} from '../text/board/board.js';
import {BOARDS_IDEA, cardProgress, totalsText} from '../text/board/list.js';
import {seatNames} from '../text/duels/duel.js';
import {summaryText} from '../text/duels/house.js';
import {LADDER_IDEA, PROFILES} from '../text/duels/personas.js';
import {indentLookalikes} from '../text/fixed-lines.js';
import {victoriesInBrief} from '../text/games/rounds.js';
import {
  ABOUT,
  accepted,
  DUEL_QUESTIONS,
  GUESS_PAYS,
  type ListEntry,
  nameQuestion,
  PROMPTS,
} from '../text/input/prompts.js';
import {changeQuestion, PLAYER_COMMANDS} from '../text/records/name-changes.js';
import {totalLine} from '../text/room.js';
import {dayWords, leftText} from '../text/stats/progress.js';
import {listed, nameOf} from '../text/words.js';

// This file words each question for line mode. Nothing here reads or writes.

const MOST_NAMED = 6;

/** These events bring the player somewhere new. */
export function isArrival({type}: GameEvent): boolean {
  return type === 'greeted' || type === 'duel-opened' || type === 'card-opened';
}

/**
 * These lines are printed once before a question, and not again after a refused answer. The choices are described
 * only when the place `isNew`, because they would be tiring to hear after every round.
 */
export function preambleLines(state: State, isNew: boolean): string[] {
  const {screen, total, latest} = state;
  const question = questionAt(state);
  const isGuessKnown = question.kind === 'guess' && latest.some(({kind}) => kind === 'dice');
  const choices = isGuessKnown ? [] : choiceLines(question);
  switch (screen.kind) {
    case 'name':
      return [
        ...(screen.names.length > 1
          ? [`Lately here: ${listed(screen.names.slice(0, MOST_NAMED), 'and')}.`]
          : []),
        ...(screen.request.kind === 'next' ? [PLAYER_COMMANDS] : []),
      ];
    case 'menu':
      return [
        '',
        totalLine(total),
        ...(isNew ? [...dayWords(screen.day), ...choices] : [briefChoices(question)]),
      ];
    case 'duel-rules':
    case 'opponent':
      return [DUEL_QUESTIONS[screen.kind], ...choices];
    case 'confirm':
      return [indentLookalikes(changeQuestion(screen.change).join(' '))];
    case 'board-list':
      return boardListLines(screen);
    case 'ladder':
      return ladderLines(screen);
    case 'duel': {
      const {sealed, held} = screen.duel;
      return held.player
        ? []
        : [...(isNew ? choices : []), '', ...(sealed ? [`Sealed: ${sealed.seal}`] : [])];
    }
    case 'games':
      return ['', ...cardLines(screen.card, isNew), ...(isNew ? choices : [briefChoices(question)])];
    default:
      return choices;
  }
}

function cardLines(card: Card, isNew: boolean): string[] {
  const howToPlay = isNew ? [`Collect all the stars you can. ${PAR_MEANS}`, HOW_TO_AIM] : [];
  return [
    ...howToPlay,
    standingText(card),
    ...[retryNews(card) ?? []].flat(),
    aheadText(card),
    ...(card.miss ? missWords(card, card.miss) : []),
  ];
}

function boardListLines({saved}: ScreenOf<'board-list'>): string[] {
  const totals = boardTotals(saved);
  const others = otherCodes(saved)
    .slice(0, MOST_NAMED)
    .map((code) => `${code} (${cardProgress(listedBoard(saved, code))})`);
  return [
    '',
    BOARDS_IDEA.join(' '),
    `Numbered boards: ${totalsText(totals)}. Next is board ${totals.next}.`,
    ...(others.length > 0 ? [`Your latest other boards: ${listed(others, 'and')}.`] : []),
  ];
}

function briefChoices(question: Question): string {
  return listedIn<Answer>(question)
    .map(({value, number}) => (number ? `${number} ${nameOf(value)}` : nameOf(value)))
    .join(', ');
}

function ladderLines({rules, rungs}: ScreenOf<'ladder'>): string[] {
  const rows = rungs.map((summary, place) => {
    const {rung, best} = summary;
    const bestText = best ? [`${summaryText(best)}${isStarred(best) ? ', a star' : ''}`] : [];
    return `  ${place + 1} ${nameOf(rung)}: ${[PROFILES[rung].blurb, ...bestText, ...leftText(summary)].join('; ')}`;
  });
  return [
    '',
    `The Ladder, at ${nameOf(rules)}. ${LADDER_IDEA}`,
    ...rows,
    `Type ${rules === 'rps' ? 'rpsls for five' : 'rps for three'} moves.`,
  ];
}

function choiceLines(question: Question): string[] {
  switch (question.kind) {
    case 'menu':
    case 'game':
    case 'duel-rules':
    case 'opponent':
      // Of the menu's words, only its entries are listed.
      return listedIn(question as QuestionOf<string, ListEntry>).map(
        ({value, number = ' '}) =>
          `  ${number} ${nameOf(value)}${ABOUT[value].blurb && `: ${ABOUT[value].blurb}`}`,
      );
    case 'guess':
      return [`  ${GUESS_PAYS}`];
    case 'move':
      return movesOf(question.rules).map((move) => `  ${victoriesInBrief(question.rules, move)}`);
    default:
      return [];
  }
}

export function promptFor(question: Question, label = PROMPTS[question.kind]): string {
  const isListed = ['guess', 'move', 'board-list', 'next-step', 'consent'].includes(question.kind);
  return `${label}${isListed ? ` (${accepted(question)})` : ''}:`;
}

export function promptAt(state: State): string {
  const {screen, name} = state;
  if (screen.kind === 'name') {
    const blank = {first: name, next: name, friend: screen.names[0], rename: undefined}[screen.request.kind];
    return `${nameQuestion(screen.request)}${blank ? ` (Enter for ${blank})` : ''}`;
  }
  const mover =
    screen.kind === 'duel' &&
    screen.duel.setup.friend &&
    seatNames(screen.duel.setup, name)[seatToMove(screen.duel)];
  return indentLookalikes(promptFor(questionAt(state), mover ? `${mover}'s move` : undefined));
}
