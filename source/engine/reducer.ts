import type {Destination} from './destinations.js';
import {ladderSetup, seatToMove} from './duels/duel.js';
import type {Facts} from './facts.js';
import type {Seat} from './games/moves.js';
import {type Command, commandNamed, type Page, readAnswer} from './input/answers.js';
import {DEFAULT_NAME, isKnownName} from './input/names.js';
import {readPlayerCommand} from './input/player-commands.js';
import type {Answer, NextStep} from './questions.js';
import {duelResult, type Result} from './results.js';
import {
  type Action,
  type AnswerAt,
  endsInDossier,
  isAboutPlayers,
  newPlayer,
  questionAt,
  type Screen,
  type ScreenOf,
  type Seeds,
  type State,
} from './state.js';
import {
  changeTable,
  chooseGame,
  decide,
  listGames,
  playAnotherCard,
  playBet,
  withCard,
} from './steps/card-steps.js';
import {announce, goTo, menuFor, refuse} from './steps/common.js';
import {arrangeDuel, call, meetStranger, playMove, startDuel} from './steps/duel-steps.js';
import {chooseAtMenu, navigate, takeOrder} from './steps/menu-steps.js';
import {takeName} from './steps/name-steps.js';
import {agreeToChange, applyChange, askName, obeyPlayerCommand, proposeChange} from './steps/player-steps.js';
import {refresh} from './steps/refresh.js';

/** The game begins by asking who is playing. */
export function initialState(seeds: Seeds, destination: Destination, facts: Facts): State {
  const state: State = {
    ...newPlayer(DEFAULT_NAME),
    ...seeds,
    others: [],
    destination,
    screen: {kind: 'name', request: {kind: 'first'}, names: []},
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
    case 'rename':
      return obeyPlayerCommand(state, facts, {kind: 'rename', name: action.name});
    case 'change':
      return proposeChange(state, facts, action.change);
    case 'change-table':
      return changeTable(state, action.steps);
    case 'list-games':
      return listGames(state, facts);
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
      return leaveFor(state, facts, {kind: 'exit'});
    case 'back':
      return goBack(state, facts);
    case 'call':
      return call(state);
    case 'score':
      return announce(state, {type: 'score-asked'});
    case 'keep':
    case 'retry':
      return decide(state, facts, word);
    default:
      return openPage(word === 'board' ? withCard(state, facts) : state, word);
  }
}

function openPage(state: State, page: Page): State {
  return state.screen.kind === 'page' ? state : goTo(state, {kind: 'page', page, from: state.screen});
}

function goBack(state: State, facts: Facts): State {
  const {screen, name} = state;
  if (screen.kind === 'page') return goTo(state, screen.from);
  if (screen.kind === 'name' && screen.request.kind === 'first') return state;
  if (screen.kind === 'table' && screen.isFromGames) return listGames(state, facts);
  if (isAboutPlayers(screen)) return askName(state, facts, {kind: 'next'});
  return leaveFor(
    state,
    facts,
    endsInDossier(screen) ? duelResult(facts, name, screen.duel) : menuFor(facts, name),
  );
}

/** A card with a code is put away on leaving its tables. The room's card stays in play until the game is quit. */
function leaveFor(state: State, {isSaved}: Facts, next: Screen): State {
  const {card} = state;
  const screen = state.screen.kind === 'page' ? state.screen.from : state.screen;
  const left: State = {...state, screen: next, destination: {kind: 'menu'}};
  if (screen.kind === 'duel') return announce(left, {type: 'duel-left', duel: screen.duel});
  const isPutAway = card && (card.attempt || (next.kind === 'exit' && isSaved));
  return isPutAway ? announce({...left, card: undefined}, {type: 'card-left', card}) : left;
}

function answer(state: State, facts: Facts, text: string, seat: Seat | undefined): State {
  const {screen} = state;
  if (screen.kind === 'name') return answerName(state, facts, screen, text);
  const reading = readAnswer<Answer>(text, questionAt(state));
  if (reading.kind === 'command') return command(state, facts, reading.command);
  if (reading.kind === 'unknown' && screen.kind === 'menu') return takeOrder(state, facts, reading.text);
  if (reading.kind !== 'choice') return refuse(state, reading);
  // The cast is safe, because the value was read from the choices of this screen's own question.
  return choose(state, facts, {...screen, value: reading.value} as Chosen, seat);
}

/** A screen, with the value that was chosen on it. */
type Chosen = {[Kind in Screen['kind']]: ScreenOf<Kind> & {readonly value: AnswerAt<Kind>}}[Screen['kind']];

function choose(state: State, facts: Facts, chosen: Chosen, seat: Seat | undefined): State {
  switch (chosen.kind) {
    case 'confirm':
      return chosen.value === 'yes'
        ? agreeToChange(state, facts, chosen.change)
        : command(state, facts, 'back');
    case 'menu':
      return chosen.value === 'rules' || chosen.value === 'quit'
        ? command(state, facts, chosen.value)
        : chooseAtMenu(state, facts, chosen.value);
    case 'table':
      return chosen.value === 'keep' || chosen.value === 'retry'
        ? decide(state, facts, chosen.value)
        : playBet(state, facts, chosen.value);
    case 'games':
      return chooseGame(state, facts, chosen.value);
    case 'duel-rules':
      return arrangeDuel(state, facts, {...chosen.choices, rules: chosen.value});
    case 'opponent':
      return arrangeDuel(state, facts, {...chosen.choices, opponent: chosen.value});
    case 'ladder':
      return chosen.value === 'rps' || chosen.value === 'rpsls'
        ? navigate(state, facts, {kind: 'ladder', rules: chosen.value})
        : startDuel(state, facts, ladderSetup(chosen.rules, chosen.value));
    case 'duel':
      return playMove(state, facts, chosen.duel, seat ?? seatToMove(chosen.duel), chosen.value);
    case 'card-result':
    case 'duel-result':
      return takeNextStep(state, facts, chosen, chosen.value);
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
  if (nextStep === 'menu') return command(state, facts, 'back');
  if (nextStep === 'copy') return announce(state, {type: 'copied', result});
  if (result.kind === 'card-result') return playAnotherCard(state, facts, result);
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
