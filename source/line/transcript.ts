import {announcedSwap, type Duel, winnerOf} from '../engine/duels/duel.js';
import {isCalling} from '../engine/duels/progress.js';
import {reviewOf} from '../engine/duels/review.js';
import type {CardResult, DuelResult, Result} from '../engine/results.js';
import {questionAt} from '../engine/screen-questions.js';
import type {GameEvent, State} from '../engine/state.js';
import {boardLine, kindText, landingText, retryLine, turnLine} from '../text/board/board.js';
import {cardOpening, cardParting, cardTitle, droppedText} from '../text/board/card.js';
import {cardLine, goldText, luckWords, parVerdict} from '../text/board/result.js';
import {reviewLines} from '../text/board/review.js';
import {
  badLuckText,
  CALL_OUTCOMES,
  CALL_RULE,
  foxInCall,
  houseCallsText,
  reviewText,
  stakesOf,
} from '../text/duels/calls.js';
import {
  ANONYMOUS,
  duelName,
  duelOpening,
  duelParting,
  goalText,
  matchLine,
  matchPointText,
  personaOf,
  scoreText,
  seatNames,
  throwLines,
} from '../text/duels/duel.js';
import {houseLine, houseText, parLine} from '../text/duels/house.js';
import {
  currentHabit,
  dossierWords,
  forecastText,
  mindReaderQuip,
  predictability,
} from '../text/duels/mind-reader.js';
import {swapText} from '../text/duels/personas.js';
import {lessonText, slipsText, stepsText, tellStory} from '../text/duels/tells.js';
import {indentLookalikes} from '../text/fixed-lines.js';
import {roundLine} from '../text/games/rounds.js';
import {problemText} from '../text/input/problems.js';
import {changeReport} from '../text/records/name-changes.js';
import {historyProblemText} from '../text/records/problems.js';
import {
  AFTER_THE_LADDER,
  headline,
  headToHeadText,
  placingsOf,
  shareText,
  standingOf,
} from '../text/results.js';
import {commandAsNameText, dockingLine, greeting, totalText} from '../text/room.js';
import {TAGLINE, titleArt, VERSION} from '../text/signature.js';
import {leaderboardRow, OVERTAKEN, topOf} from '../text/stats/placings.js';
import type {Style} from './console.js';

// This file words each event for line mode. Nothing here reads or writes.

export function bannerLines({width, isAscii, isPlain}: Style): string[] {
  return [...(isPlain ? [] : titleArt(width, isAscii)), `Game Room v${VERSION}: ${TAGLINE}`];
}

const present = (...lines: readonly (string | undefined | false)[]): string[] =>
  lines.flatMap((text) => text || []);

export function eventLines(event: GameEvent, state: State, {isAscii, isPlain}: Style): string[] {
  const {name, screen} = state;
  const result = screen.kind === 'card-result' || screen.kind === 'duel-result' ? screen : undefined;
  switch (event.type) {
    case 'greeted':
      return present(greeting(name, event.isReturning), commandAsNameText(name));
    case 'played':
      return [roundLine(event.round)];
    case 'game-dropped':
      return [droppedText(event.game)];
    case 'stepped':
      return present(
        typeof event.step !== 'string' && roundLine(event.step),
        event.step === 'retry' && retryLine(event.card),
        event.turn && turnLine(event.card),
        event.turn && `${landingText(event.turn)}${event.turn.bonus > 0 ? '' : '.'}`,
      );
    case 'score-asked':
      return [totalText(state.total)];
    case 'docked':
      return [dockingLine(event.text, event.docking.points)];
    case 'thrown':
      return thrownLines(event, name);
    case 'duel-opened': {
      const {setup, stranger} = event.duel;
      const opening = present(
        stranger ? `${duelName(setup)} of ${stranger.code}.` : `${duelName(setup)}.`,
        goalText(setup),
        personaOf(event.duel)?.hint,
        duelOpening(event.duel),
      );
      return [
        '',
        opening.join(' '),
        ...present(
          personaOf(event.duel)?.needsCycle && stepsText(setup.rules),
          personaOf(event.duel) && `${CALL_RULE} Type call.`,
        ),
        `Type trail for the latest throws, ${stranger ? 'help for how each kind plays, ' : ''}or back to leave.`,
      ];
    }
    case 'called':
      return [isCalling(event.duel.call) ? `You call. ${callWords(event.duel)}` : 'You take the call back.'];
    case 'duel-left':
      return [
        ...(event.duel.setup.to ? [] : dossierLines(event.duel)),
        ...duelParting(event.duel, state.today),
      ];
    case 'card-opened':
      return [
        '',
        `Playing ${cardTitle(event.card.attempt)}. ${cardOpening(event.card)}`,
        boardLine(event.card.board),
        kindText(event.card.kind),
      ];
    case 'card-left':
      return cardParting(event.card, state.today);
    case 'finished':
      return result
        ? [
            '',
            resultLine(result, name),
            ...resultDetails(result, name),
            ...present(state.destination.kind === 'menu' && nextHint(result)),
          ]
        : [];
    // The fixed line is kept out of the first column, where a script would take it for this run's result.
    case 'reopened':
      return result
        ? [
            '',
            `Already played. ${resultLine(result, name)}`,
            ...(result.kind === 'card-result' ? cardLines(result, name) : standingLines(result, name)),
          ]
        : [];
    case 'copied':
      return shareText(event.result, isAscii || isPlain);
    case 'change-agreed':
      return [];
    case 'name-changed':
      return [indentLookalikes(changeReport(event.change, event.kept))];
    case 'overtaken':
      return [OVERTAKEN];
    case 'refused':
      return [indentLookalikes(problemText(event.problem, questionAt(state)))];
    case 'warned':
      return [historyProblemText(event.problem)];
  }
}

function thrownLines({duel, thrown}: GameEvent & {type: 'thrown'}, player: string): string[] {
  const {setup, opponent, throws} = duel;
  const {thinking} = thrown;
  return [
    ...throwLines(setup.rules, thrown, setup.friend ? seatNames(setup, player) : ANONYMOUS).map(
      indentLookalikes,
    ),
    ...present(thrown.callOutcome && CALL_OUTCOMES[thrown.callOutcome]),
    ...(thinking
      ? [`Unsealed: ${thinking.sealed.opening}`, forecastText(setup.rules, thinking.forecast)]
      : []),
    ...(opponent.mind ? currentHabit(opponent.mind) : []),
    ...present(
      mindReaderQuip(duel),
      !winnerOf(duel) && indentLookalikes(scoreText(duel, player)),
      !winnerOf(duel) && announcedSwap(duel) === throws.length && swapText(duel),
      isCalling(duel.call) ? callWords(duel) : matchPointText(duel, player),
    ),
  ];
}

function callWords(duel: Duel): string {
  return present(...stakesOf(duel), foxInCall(duel)).join(' ');
}

function dossierLines({opponent}: Duel): string[] {
  return opponent.mind && opponent.mind.rounds > 0
    ? [predictability(opponent.mind), ...dossierWords(opponent.mind)]
    : [];
}

/** A result that was asked for on the command line ends the program, so it has no next step. */
function nextHint(result: Result): string | undefined {
  if (result.kind === 'card-result') return `To play on, type board ${result.next}.`;
  return result.nextDate && `For the Stranger of ${result.nextDate}, type next.`;
}

function resultLine(result: Result, player: string): string {
  return result.kind === 'card-result' ? cardLine(result) : matchLine(result.duel, player);
}

function tellLines(result: DuelResult): string[] {
  const {duel, house, summary} = result;
  if (!duel.opponent.plan || !house) return [];
  const {plan} = duel.opponent;
  const review = reviewOf(duel, plan);
  return present(
    `Tell: ${tellStory(plan, duel)}`,
    slipsText(plan, duel),
    parLine(house),
    houseLine(house),
    houseText(house),
    houseCallsText(reviewOf(house.duel, plan)),
    ...reviewText(review),
    badLuckText(review, summary),
    lessonText(plan, duel),
  );
}

const PLACES_SHOWN = 5;

function standingLines(result: Result, player: string): string[] {
  const placings = placingsOf(result);
  const table =
    placings.length > 1 ? leaderboardRow(topOf(placings, player, PLACES_SHOWN), player).words : '';
  return present(standingOf(result, player), ...(table ?? '').split('\n').map((row) => row && `  ${row}`));
}

function cardLines(result: CardResult, player: string): string[] {
  const {review} = result;
  return [
    `${parVerdict(review)} Skill ${review.skill}%, ${goldText(result).toLowerCase()}. ${luckWords(review).join(' ')}`,
    ...standingLines(result, player),
    ...reviewLines(review),
  ];
}

function resultDetails(result: Result, player: string): string[] {
  if (result.kind === 'card-result') return cardLines(result, player);
  const {duel} = result;
  return [
    ...tellLines(result),
    ...(duel.setup.ladder ? headline(result, player) : []),
    ...present(result.isFinale && AFTER_THE_LADDER),
    ...dossierLines(duel),
    ...headToHeadText(result, player),
    ...standingLines(result, player),
  ];
}
