import type {Destination} from './destinations.js';
import {ladderSetup, seatToMove} from './duels/duel.js';
import type {Facts} from './facts.js';
import {gameAfter} from './games/games.js';
import type {Seat} from './games/moves.js';
import {type Command, commandNamed, type Page, readAnswer} from './input/answers.js';
import {DEFAULT_NAME, isKnownName} from './input/names.js';
import {readPlayerCommand} from './input/player-commands.js';
import type {Answer, NextStep} from './questions.js';
import {practiceOn} from './records/card-attempts.js';
import {duelResult, type Result} from './results.js';
import {type AnswerAt, questionAt} from './screen-questions.js';
import {
  type Action,
  endsInDossier,
  isAboutPlayers,
  isAtCard,
  newPlayer,
  type Screen,
  type ScreenOf,
  type Seeds,
  type State,
  underPage,
} from './state.js';
import {nextBoard} from './stats/boards.js';
import {beginCard, boardList, chooseGame, decide, openCard, playOnBoard} from './steps/card-steps.js';
import {announce, goTo, menuFor, refuse} from './steps/common.js';
import {arrangeDuel, call, meetStranger, playMove, startDuel} from './steps/duel-steps.js';
import {chooseAtMenu, navigate, takeBoardOrder, takeOrder} from './steps/menu-steps.js';
import {takeName} from './steps/name-steps.js';
import {agreeToChange, applyChange, askName, obeyPlayerCommand, proposeChange} from './steps/player-steps.js';
import {refresh} from './steps/refresh.js';
import {openTable, playAtTable} from './steps/table-steps.js';

/** The game begins by asking who is playing. */
export function initialState(seeds: Seeds, destination: Destination, facts: Facts): State {
  const state: State = {
    ...newPlayer(DEFAULT_NAME),
    ...seeds,
    others: [],
    destination,
    screen: {kind: 'name', request: {kind: 'first'}, names: []},
    isFromList: false,
    today: facts.today,
    drawn: {},
    events: [],
  };
  return refresh(state, facts);
}

/** The whole game: the state after an action, with that action's events. The history and the date come from `facts`. */
export function reduce(before: State, action: Action, facts: Facts): State {
  const state = {...before, events: []};
  return state.screen.kind === 'exit' ? state : refresh(act(state, action, facts), facts);
}

function act(state: State, action: Action, facts: Facts): State {
  switch (action.type) {
    case 'answer':
      return answer(state, facts, action.text, action.seat);
    case 'name':
      return state.screen.kind === 'name' ? takeName(state, facts, state.screen, action.name) : state;
    case 'open-board':
      return openCard(state, facts, action.code);
    case 'rename':
      return obeyPlayerCommand(state, facts, {kind: 'rename', name: action.name});
    case 'change':
      return proposeChange(state, facts, action.change);
    case 'change-game':
      return changeGame(state, facts, action.steps);
    case 'list-games':
      return isAtCard(state.screen) ? goTo(state, {kind: 'games', card: state.screen.card}) : state;
    case 'changed':
      return applyChange(state, facts, action.change, action.kept);
    case 'arrive':
      return navigate(state, facts, state.destination);
    case 'refresh':
      return (action.problems ?? []).reduce(
        (told, problem) => announce(told, {type: 'warned', problem}),
        state,
      );
    default:
      return command(state, facts, action.type);
  }
}

function command(state: State, facts: Facts, word: Command): State {
  switch (word) {
    case 'quit':
      return leaveFor(state, {kind: 'exit'});
    case 'back':
      return goBack(state, facts);
    case 'call':
      return call(state);
    case 'score':
      return announce(state, {type: 'score-asked'});
    case 'keep':
    case 'retry':
      return isAtCard(state.screen) ? decide(state, facts, state.screen, word) : state;
    default:
      return openPage(state, word);
  }
}

/** A waiting miss stays with the game that made it. */
function changeGame(state: State, facts: Facts, steps: 1 | -1): State {
  const {screen} = state;
  if (screen.kind === 'table') return openTable(state, facts, gameAfter(screen.game, steps));
  if (screen.kind !== 'board' || screen.card.miss) return state;
  return goTo(state, {...screen, game: gameAfter(screen.game, steps), round: undefined});
}

function openPage(state: State, page: Page): State {
  return state.screen.kind === 'page' ? state : goTo(state, {kind: 'page', page, from: state.screen});
}

function goBack(state: State, facts: Facts): State {
  const {screen, name} = state;
  if (screen.kind === 'page') return goTo(state, screen.from);
  if (screen.kind === 'name' && screen.request.kind === 'first') return state;
  if (screen.kind === 'board' && screen.isFromGames) return goTo(state, {kind: 'games', card: screen.card});
  if ('card' in screen && state.isFromList)
    return leaveFor(state, boardList(facts, name, screen.card.attempt.code));
  if (isAboutPlayers(screen)) return askName(state, facts, {kind: 'next'});
  return leaveFor(state, endsInDossier(screen) ? duelResult(facts, name, screen.duel) : menuFor(facts, name));
}

function leaveFor(state: State, next: Screen): State {
  const screen = underPage(state.screen);
  const left: State = {...state, screen: next, destination: {kind: 'menu'}};
  if (screen.kind === 'duel') return announce(left, {type: 'duel-left', duel: screen.duel});
  return isAtCard(screen) ? announce(left, {type: 'card-left', card: screen.card}) : left;
}

function answer(state: State, facts: Facts, text: string, seat: Seat | undefined): State {
  const {screen} = state;
  if (screen.kind === 'name') return answerName(state, facts, screen, text);
  const reading = readAnswer<Answer>(text, questionAt(state));
  if (reading.kind === 'command') return command(state, facts, reading.command);
  if (reading.kind === 'unknown' && screen.kind === 'menu') return takeOrder(state, facts, reading.text);
  if (reading.kind === 'unknown' && screen.kind === 'board-list')
    return takeBoardOrder(state, facts, reading.text);
  if (reading.kind !== 'choice') return refuse(state, reading);
  // The cast is safe, because the value was read from the choices of this screen's own question.
  return choose(state, facts, {kind: screen.kind, screen, value: reading.value} as Chosen, seat);
}

/** A screen, with the value that was chosen on it. */
type Chosen = {
  [Kind in Screen['kind']]: {kind: Kind; screen: ScreenOf<Kind>; value: AnswerAt<Kind>};
}[Screen['kind']];

function choose(state: State, facts: Facts, {kind, screen, value}: Chosen, seat: Seat | undefined): State {
  switch (kind) {
    case 'confirm':
      return value === 'yes' ? agreeToChange(state, facts, screen.change) : command(state, facts, 'back');
    case 'menu':
      return value === 'rules' || value === 'quit'
        ? command(state, facts, value)
        : chooseAtMenu(state, facts, value);
    case 'table':
      return playAtTable(state, facts, value);
    case 'board-list':
      return openCard(state, facts, String(nextBoard(screen.saved)));
    case 'board':
      return value === 'keep' || value === 'retry'
        ? decide(state, facts, screen, value)
        : playOnBoard(state, facts, screen, value);
    case 'games':
      return chooseGame(state, facts, screen, value);
    case 'duel-rules':
      return arrangeDuel(state, facts, {...screen.choices, rules: value});
    case 'opponent':
      return arrangeDuel(state, facts, {...screen.choices, opponent: value});
    case 'ladder':
      return value === 'rps' || value === 'rpsls'
        ? navigate(state, facts, {kind: 'ladder', rules: value})
        : startDuel(state, facts, ladderSetup(screen.rules, value));
    case 'duel':
      return playMove(state, facts, screen.duel, seat ?? seatToMove(screen.duel), value);
    case 'card-result':
    case 'duel-result':
      return takeNextStep(state, facts, screen, value);
    case 'name':
    case 'stats':
    case 'page':
    case 'exit':
      return state;
  }
}

/**
 * At a question that asks for a name, a command is obeyed unless a known player has that name. At the very first
 * question, only quit is obeyed.
 */
function answerName(state: State, facts: Facts, screen: ScreenOf<'name'>, text: string): State {
  const {request, names} = screen;
  const asked = request.kind === 'next' ? readPlayerCommand(text, names) : undefined;
  if (asked) return obeyPlayerCommand(state, facts, asked);
  const word = commandNamed(text);
  const isCommand = request.kind === 'first' ? word === 'quit' : !isKnownName(text, names);
  return word && isCommand ? command(state, facts, word) : takeName(state, facts, screen, text);
}

function takeNextStep(state: State, facts: Facts, result: Result, nextStep: NextStep): State {
  if (nextStep === 'menu') return leaveFor(state, menuFor(facts, state.name));
  if (nextStep === 'copy') return announce(state, {type: 'copied', result});
  if (result.kind === 'card-result')
    return nextStep === 'next'
      ? openCard(state, facts, String(result.next))
      : beginCard(state, practiceOn(result.card, facts));
  const {setup, stranger} = result.duel;
  if (nextStep === 'practice' && stranger) return meetStranger(state, facts, stranger.code, true);
  if (nextStep === 'next' && result.nextDate)
    return navigate(state, facts, {kind: 'stranger', code: result.nextDate});
  if (nextStep === 'rematch') return startDuel(state, facts, setup);
  return navigate(state, facts, {
    kind: 'ladder',
    rules: setup.rules,
    opponent: nextStep === 'next' ? result.next : undefined,
  });
}
