import {announcedSwap, type Duel, winnerOf} from '../engine/duels/duel.js';
import {reviewOf} from '../engine/duels/review.js';
import {cardPoints} from '../engine/games/card.js';
import type {Ending} from '../engine/results.js';
import {type GameEvent, questionAt, type State} from '../engine/state.js';
import {CALL_RULE, reviewText, stakesOf, VERDICTS} from '../text/duels/calls.js';
import {
  ANONYMOUS,
  characterOf,
  duelName,
  duelOpening,
  duelParting,
  goalText,
  matchLine,
  matchPointText,
  scoreText,
  seatNames,
  throwLines,
} from '../text/duels/duel.js';
import {
  currentHabit,
  dossierWords,
  forecastText,
  predictability,
  remarkOn,
} from '../text/duels/mind-reader.js';
import {FOX_SWAPPED, lessonText, slipsText, stepsText, tellStory} from '../text/duels/personas.js';
import {beatenText, cardLine, cardOpening, cardParting, codeNote} from '../text/games/card.js';
import {roundLine} from '../text/games/rounds.js';
import {bullseyeLine, overshootText, turnsAgainstPar} from '../text/games/target.js';
import {problemText} from '../text/input/problems.js';
import {changeReport} from '../text/records/name-changes.js';
import {historyProblemText} from '../text/records/problems.js';
import {
  AFTER_THE_LADDER,
  boardOf,
  caveatOf,
  headline,
  headToHead,
  parLine,
  shareText,
  watchersReport,
} from '../text/results.js';
import {dockingLine, greeting} from '../text/room.js';
import {TAGLINE, titleArt, VERSION} from '../text/signature.js';
import {OVERTAKEN, rankText} from '../text/stats/boards.js';
import type {Style} from './console.js';

// What line mode says has happened. Nothing here reads or writes.

export function bannerLines({width, isAscii, isPlain}: Style): string[] {
  return [...(isPlain ? [] : titleArt(width, isAscii)), `Game Room v${VERSION}: ${TAGLINE}`];
}

const present = (...lines: readonly (string | undefined | false)[]): string[] =>
  lines.flatMap((text) => text || []);

export function eventLines(event: GameEvent, state: State): string[] {
  const {name, screen} = state;
  const ending = screen.kind === 'card-over' || screen.kind === 'duel-over' ? screen : undefined;
  switch (event.type) {
    case 'greeted':
      return [greeting(name, event.isReturning)];
    case 'played':
      return [roundLine(event.round)];
    case 'docked':
      return [dockingLine(event.text, event.docking.points)];
    case 'overshot':
      return [overshootText(event.overshoot)];
    case 'bullseye':
      return [bullseyeLine(event.bullseye), `That is ${turnsAgainstPar(event.bullseye)}.`];
    case 'thrown':
      return thrownLines(event, name);
    case 'duel-opened': {
      const {setup, stranger} = event.duel;
      const opening = present(
        stranger ? `${duelName(setup)} of ${stranger.code}.` : `${duelName(setup)}.`,
        goalText(setup),
        characterOf(event.duel)?.hint,
        duelOpening(event.duel),
      );
      return [
        '',
        opening.join(' '),
        ...present(
          setup.opponent === 'gambler' && stepsText(setup.rules, true),
          characterOf(event.duel) && `${CALL_RULE} Type call.`,
        ),
        'Type trail for the latest throws, or back to leave.',
      ];
    }
    case 'called':
      return [
        event.duel.call === undefined
          ? 'You take the call back.'
          : `You call. ${stakesOf(event.duel).join(' ')}`,
      ];
    case 'duel-left':
      return [...(event.duel.setup.to ? [] : dossierLines(event.duel)), ...duelParting(event.duel)];
    case 'card-opened':
      return [
        '',
        `Playing card ${event.card.code}. ${cardOpening(event.card)}`,
        ...present(codeNote(event.card.code, event.date)),
      ];
    case 'card-left':
      return [cardParting(event.card)];
    case 'finished':
      return ending ? ['', resultLine(ending, name), ...endingLines(ending, name)] : [];
    // The fixed line is kept out of the first column, where a script would take it for this run's result.
    case 'reopened':
      return ending
        ? ['', `Already played. ${resultLine(ending, name)}`, ...rankText(boardOf(ending), name)]
        : [];
    case 'copied':
      return shareText(event.ending);
    case 'name-changed':
      return [changeReport(event.change)];
    case 'overtaken':
      return [OVERTAKEN];
    case 'refused':
      return [problemText(event.problem, questionAt(state))];
    case 'warned':
      return [historyProblemText(event.problem)];
  }
}

function thrownLines({duel, thrown}: GameEvent & {type: 'thrown'}, player: string): string[] {
  const {setup, opponent, throws} = duel;
  const {thinking} = thrown;
  return [
    ...throwLines(setup.rules, thrown, setup.friend ? seatNames(setup, player) : ANONYMOUS),
    ...present(thrown.verdict && VERDICTS[thrown.verdict]),
    ...(thinking
      ? [`Unsealed: ${thinking.sealed.opening}`, forecastText(setup.rules, thinking.forecast)]
      : []),
    ...(opponent.kind === 'mind-reader' ? currentHabit(opponent.mind) : []),
    ...present(
      remarkOn(duel),
      !winnerOf(duel) && scoreText(duel, player),
      !winnerOf(duel) && announcedSwap(duel) === throws.length && FOX_SWAPPED,
      duel.call === undefined ? matchPointText(duel, player) : stakesOf(duel).join(' '),
    ),
  ];
}

function dossierLines({opponent}: Duel): string[] {
  return opponent.kind === 'mind-reader' && opponent.mind.rounds > 0
    ? [predictability(opponent.mind), ...dossierWords(opponent.mind)]
    : [];
}

function resultLine(ending: Ending, player: string): string {
  return ending.kind === 'card-over' ? cardLine(ending.card) : matchLine(ending.duel, player);
}

function endingLines(ending: Ending, player: string): string[] {
  const caveat = caveatOf(ending);
  const standing = caveat.length > 0 ? caveat : rankText(boardOf(ending), player);
  if (ending.kind === 'card-over') return [beatenText(cardPoints(ending.card.slots)), ...standing];
  const {duel} = ending;
  const {opponent} = duel;
  return [
    ...(opponent.kind === 'regular'
      ? [
          `Tell: ${tellStory(opponent.plan, duel)}`,
          slipsText(opponent.plan, duel),
          parLine(duel),
          ...reviewText(reviewOf(duel, opponent.plan)),
          lessonText(opponent.plan, duel),
        ]
      : []),
    ...(duel.setup.ladder ? [headline(ending, player)] : []),
    ...present(
      ending.isFinale && AFTER_THE_LADDER,
      ending.nextDate && `Next is the Stranger of ${ending.nextDate}.`,
    ),
    ...dossierLines(duel),
    ...headToHead(ending, player),
    ...watchersReport(duel, player),
    ...standing,
  ];
}
