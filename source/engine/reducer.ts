import {hasCode} from './board/card.js';
import type {Destination} from './destinations.js';
import {ladderSetup, seatToMove} from './duels/duel.js';
import type {Facts} from './facts.js';
import {gameOf} from './games/games.js';
import type {Seat} from './games/moves.js';
import {type Command, commandNamed, readAnswer} from './input/answers.js';
import {DEFAULT_NAME, isKnownName} from './input/names.js';
import {readPlayerCommand} from './input/player-commands.js';
import {itemAt} from './lists.js';
import type {Answer, NextStep} from './questions.js';
import {practiceOn} from './records/card-attempts.js';
import {type CardResult, duelResult, type Result} from './results.js';
import {
  type Action,
  type AnswerAt,
  codedCardOn,
  endsInDossier,
  isAboutPlayers,
  newPlayer,
  questionAt,
  roomCard,
  type Screen,
  type ScreenOf,
  type Seeds,
  type State,
} from './state.js';
import {announce, goTo, menuFor, refuse} from './steps/common.js';
import {arrangeDuel, call, meetStranger, playMove, startDuel} from './steps/duel-steps.js';
import {chooseAtMenu, navigate, takeOrder} from './steps/menu-steps.js';
import {takeName} from './steps/name-steps.js';
import {agreeToChange, applyChange, askName, obeyPlayerCommand, proposeChange} from './steps/player-steps.js';
import {refresh} from './steps/refresh.js';
import {beginCard, changeTable, chooseGame, playBet} from './steps/round-steps.js';

/** The game begins by asking who is playing. */
export function initialState(seeds: Seeds, destination: Destination, facts: Facts): State {
  const state: State = {
    ...newPlayer(DEFAULT_NAME, roomCard(seeds.seed)),
    ...seeds,
    others: [],
    destination,
    screen: {kind: 'name', request: {kind: 'first'}, names: []},
    today: facts.today,
    drawn: {board: 1},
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
  const {screen} = state;
  if (word === 'quit') return leaveFor(state, {kind: 'exit'});
  if (word === 'call') return call(state);
  if (word !== 'back')
    return screen.kind === 'page' ? state : goTo(state, {kind: 'page', page: word, from: screen});
  if (screen.kind === 'page') return goTo(state, screen.from);
  if (screen.kind === 'name' && screen.request.kind === 'first') return state;
  if (screen.kind === 'table' && screen.card) return goTo(state, {kind: 'card', card: screen.card});
  if (isAboutPlayers(screen)) return askName(state, facts, {kind: 'next'});
  return leaveFor(
    state,
    endsInDossier(screen) ? duelResult(facts, state.name, screen.duel) : menuFor(facts, state.name),
  );
}

function leaveFor(state: State, next: Screen): State {
  const screen = state.screen.kind === 'page' ? state.screen.from : state.screen;
  const left: State = {...state, screen: next, destination: {kind: 'menu'}};
  if (screen.kind === 'duel') return announce(left, {type: 'duel-left', duel: screen.duel});
  const card = codedCardOn(screen);
  return card ? announce(left, {type: 'card-left', card}) : left;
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
      return playBet(state, facts, chosen.value);
    case 'card':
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

/** After a card with a code comes practice. In the room, the next board waits at the table where the last one ended. */
function playAnotherCard(state: State, facts: Facts, {card}: CardResult): State {
  if (hasCode(card)) return beginCard(state, practiceOn(card, facts));
  return goTo(state, {kind: 'table', game: gameOf(itemAt(card.bets, card.bets.length - 1))});
}
