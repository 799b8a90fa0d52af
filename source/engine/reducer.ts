import {type Bet, rulesOf} from './games/games.js';
import {moveQuestion} from './games/moves.js';
import {type Choice, type Reading, readAnswer} from './input/answers.js';
import {readName} from './input/names.js';
import type {Query, QueryResult} from './queries.js';
import {type Answer, CARD_OVER, DUEL_RULES, MENU, type MenuEntry, OPPONENT} from './questions.js';
import {type Action, type Destination, gameAt, type InputProblem, type Screen, type State} from './state.js';
import {announce, continueCard, dock, goTo, playBet, playThrow, queryCard, startDuel} from './steps.js';

export function reduce(state: State, action: Action): State {
  if (state.screen.kind === 'exit') return {...state, events: []};
  switch (action.type) {
    case 'answer':
      return answer({...state, events: []}, action.text);
    case 'back':
    case 'quit':
    case 'rules':
      return COMMANDS[action.type]({...state, events: []});
    // These two follow from the player's action, so they add to its events.
    case 'loaded':
      return receive(state, action.result);
    case 'warn':
      return announce(state, {type: 'warned', problem: action.problem});
  }
}

const COMMANDS = {
  quit: (state: State): State => leaveFor(state, {kind: 'exit'}),
  back: (state: State): State => {
    if (state.screen.kind === 'name') return state;
    return state.screen.kind === 'rules' ? goTo(state, state.screen.from) : leaveFor(state, {kind: 'menu'});
  },
  rules: (state: State): State =>
    state.screen.kind === 'rules' ? state : goTo(state, {kind: 'rules', from: state.screen}),
};

function leaveFor(state: State, destination: Screen): State {
  const screen = state.screen.kind === 'rules' ? state.screen.from : state.screen;
  const left: State = {...state, screen: destination, destination: {kind: 'menu'}};
  if (screen.kind === 'duel') return announce(left, {type: 'duel-left', duel: screen.duel});
  return screen.kind === 'card' ? announce(left, {type: 'card-left', card: screen.card}) : left;
}

function answer(state: State, text: string): State {
  const {screen} = state;
  if (screen.kind === 'name') return answerName(state, text);

  const ask = <Value extends Answer>(
    choices: readonly Choice<Value>[],
    then: (value: Value) => State,
  ): State => {
    const reading = readAnswer(text, choices);
    return reading.kind === 'choice' ? then(reading.value) : answerOtherwise(state, reading);
  };
  const game = gameAt(screen);
  if (game) return ask<Bet>(rulesOf(game).question.choices, (bet) => playBet(state, game, bet));
  switch (screen.kind) {
    case 'menu':
      return ask(MENU.choices, (entry) => chooseEntry(state, entry));
    case 'duel':
      return ask(moveQuestion(screen.duel.rules).choices, (move) => playThrow(state, screen.duel, move));
    case 'duel-rules':
      return ask(DUEL_RULES.choices, (rules) =>
        navigate(state, {kind: 'duel', rules, opponent: screen.opponent}),
      );
    case 'opponent':
      return ask(OPPONENT.choices, (opponent) =>
        navigate(state, {kind: 'duel', rules: screen.rules, opponent}),
      );
    case 'card':
      return ask(CARD_OVER.choices, (next) =>
        next === 'practice' ? queryCard(state, screen.card.code, {kind: 'practise'}) : COMMANDS.back(state),
      );
    default:
      return ask([], () => state);
  }
}

function answerOtherwise(state: State, reading: Exclude<Reading<Answer>, {kind: 'choice'}>): State {
  if (reading.kind === 'command') return COMMANDS[reading.command](state);
  if (reading.kind === 'unknown' && state.screen.kind === 'menu') return dock(state, reading.text);
  return refuse(state, reading);
}

function answerName(state: State, text: string): State {
  const reading = readName(text);
  if (reading.kind === 'long-line' || reading.kind === 'long-name') return refuse(state, reading);
  return runQuery({...state, name: reading.kind === 'name' ? reading.name : state.name}, {kind: 'player'});
}

function chooseEntry(state: State, entry: MenuEntry): State {
  switch (entry) {
    case 'duel':
      return navigate(state, {kind: 'duel'});
    case 'daily':
      return navigate(state, {kind: 'card'});
    case 'stats':
      return runQuery(state, {kind: 'stats'});
    case 'rules':
    case 'quit':
      return COMMANDS[entry](state);
    default: {
      // A game with nothing to choose is played at once.
      const {question, bestChoice} = rulesOf(entry);
      return question.choices.length > 1
        ? goTo(state, {kind: 'table', game: entry})
        : playBet(state, entry, bestChoice);
    }
  }
}

/** Goes as far as the destination says, and asks for whatever it leaves open. */
function navigate(state: State, destination: Destination): State {
  if (destination.kind === 'menu') return goTo(state, {kind: 'menu'});
  if (destination.kind === 'card') return queryCard(state, destination.code, {kind: 'open'});
  const {rules, opponent} = destination;
  if (!rules) return goTo(state, {kind: 'duel-rules', opponent});
  if (!opponent) return goTo(state, {kind: 'opponent', rules});
  const match = {rules, opponent};
  return opponent === 'random' ? startDuel(state, match, []) : runQuery(state, {kind: 'duels', match});
}

function receive(state: State, result: QueryResult): State {
  switch (result.kind) {
    case 'player':
      return navigate(announce(state, {type: 'greeted', isReturning: result.isReturning}), state.destination);
    case 'card':
      return continueCard(state, result.step, result);
    case 'duels':
      return startDuel(state, result.match, result.memories);
    case 'stats': {
      const {report} = result;
      if (report.kind === 'report') return goTo(state, {kind: 'stats', report});
      return announce(goTo(state, {kind: 'menu'}), {type: 'warned', problem: report});
    }
  }
}

function runQuery(state: State, query: Query): State {
  return goTo(state, {kind: 'waiting', query});
}

function refuse(state: State, problem: InputProblem): State {
  return announce(state, {type: 'refused', problem});
}
