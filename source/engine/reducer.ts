import {codeAskedFor, nextGame, readCode} from './cards/card.js';
import {seatToMove} from './duels/duel.js';
import {matchResults, nextRung, resultsFor} from './duels/saved-matches.js';
import {firstStranger} from './duels/stranger.js';
import type {Facts} from './entry.js';
import {type Bet, rulesOf} from './games/games.js';
import type {Seat} from './games/moves.js';
import {type Asks, type Command, commandNamed, readAnswer} from './input/answers.js';
import {isSamePlayer, readName} from './input/names.js';
import type {Destination, Query} from './queries.js';
import {
  AFTER_CARD,
  type Answer,
  afterDuel,
  DUEL_RULES,
  LADDER,
  type MenuEntry,
  menuQuestion,
  NOTHING,
  OPPONENT,
  type Sequel,
  throwQuestion,
} from './questions.js';
import {type Action, type Ending, endsInDossier, type Screen, type ScreenOf, type State} from './state.js';
import {dayOf} from './stats/day.js';
import {announce, goTo, refuse, waitFor} from './steps/common.js';
import {
  arrangeDuel,
  challenge,
  confirmMove,
  finishMatch,
  offerMove,
  seatMindReader,
  seatStranger,
  startDuel,
} from './steps/duel-steps.js';
import {arrive, askName, greet, handOver} from './steps/player-steps.js';
import {betOnCard, confirmBet, dock, finishCard, openCard, playAtTable} from './steps/round-steps.js';

export function reduce(state: State, action: Action): State {
  if (state.screen.kind === 'exit') return {...state, events: []};
  switch (action.type) {
    case 'answer':
      return answer({...state, events: []}, action.text, action.seat);
    // The session's actions follow from the player's, so they add to its events.
    case 'loaded':
      return state.screen.kind === 'waiting' ? receive(state, state.screen.query, action.facts) : state;
    case 'reported':
      if (action.report.kind === 'report') return goTo(state, {kind: 'stats', report: action.report});
      return announce(goTo(state, {kind: 'menu'}), {type: 'warned', problem: action.report});
    case 'warn':
      return announce(state, {type: 'warned', problem: action.problem});
    case 'day':
      return {...state, day: dayOf(action.facts, state.name)};
    default:
      return command({...state, events: []}, action.type);
  }
}

function command(state: State, word: Command): State {
  const {screen} = state;
  if (word === 'quit') return leaveFor(state, {kind: 'exit'});
  if (word !== 'back')
    return screen.kind === 'page' ? state : goTo(state, {kind: 'page', page: word, from: screen});
  if (screen.kind === 'page') return goTo(state, screen.from);
  if (screen.kind === 'name' && screen.request.kind === 'first') return state;
  return leaveFor(
    state,
    endsInDossier(screen) ? {kind: 'duel-over', duel: screen.duel, results: []} : {kind: 'menu'},
  );
}

function leaveFor(state: State, next: Screen): State {
  const screen = state.screen.kind === 'page' ? state.screen.from : state.screen;
  const left: State = {...state, screen: next, destination: {kind: 'menu'}};
  if (screen.kind === 'duel') return announce(left, {type: 'duel-left', duel: screen.duel});
  return screen.kind === 'card' ? announce(left, {type: 'card-left', card: screen.card}) : left;
}

function answer(state: State, text: string, seat: Seat | undefined): State {
  const {screen} = state;
  function ask<Value extends Answer>(question: Asks<string, Value>, then: (value: Value) => State): State {
    const reading = readAnswer(text, question);
    if (reading.kind === 'choice') return then(reading.value);
    if (reading.kind === 'command') return command(state, reading.command);
    return reading.kind === 'unknown' && screen.kind === 'menu'
      ? offTheMenu(state, reading.text)
      : refuse(state, reading);
  }

  switch (screen.kind) {
    case 'name':
      return answerName(state, screen, text);
    case 'menu':
      return ask(menuQuestion(state.day?.waiting !== undefined), (entry) => chooseEntry(state, entry));
    case 'table':
      return ask<Bet>(rulesOf(screen.game).question, (bet) => playAtTable(state, screen.game, bet));
    case 'card':
      return ask<Bet>(rulesOf(nextGame(screen.card)).question, (bet) => betOnCard(state, screen.card, bet));
    case 'duel-rules':
      return ask(DUEL_RULES, (rules) => arrangeDuel(state, {...screen.choices, rules}));
    case 'opponent':
      return ask(OPPONENT, (opponent) => arrangeDuel(state, {...screen.choices, opponent}));
    case 'ladder':
      return ask(LADDER, (choice) =>
        choice === 'rps' || choice === 'rpsls'
          ? goTo(state, {...screen, rules: choice})
          : challenge(state, screen.rules, choice),
      );
    case 'duel':
      return ask(throwQuestion(screen.duel), (move) =>
        offerMove(state, screen.duel, seat ?? seatToMove(screen.duel), move),
      );
    case 'card-over':
      return ask(AFTER_CARD, (sequel) => goOn(state, screen, sequel));
    case 'duel-over':
      return ask(afterDuel(screen.duel, resultsFor(screen.results, state.name)), (sequel) =>
        goOn(state, screen, sequel),
      );
    case 'stats':
    case 'page':
    case 'waiting':
    case 'exit':
      return ask(NOTHING, () => state);
  }
}

function answerName(state: State, {request, names}: ScreenOf<'name'>, text: string): State {
  const reading = readName(text);
  if (reading.kind === 'long-line' || reading.kind === 'long-name') return refuse(state, reading);
  const typed = reading.kind === 'name' ? reading.name : undefined;
  if (request.kind === 'first') return arrive(state, typed ?? state.name);

  const word = typed && !names.some((name) => isSamePlayer(name, typed)) && commandNamed(typed);
  if (word) return command(state, word);
  if (request.kind !== 'friend') return handOver(state, typed ?? state.name);
  const friend = typed ?? names[0];
  return friend ? arrangeDuel(state, {...request.choices, friend}) : refuse(state, {kind: 'no-friend'});
}

function offTheMenu(state: State, text: string): State {
  const asked = codeAskedFor(text);
  if (asked === undefined) return dock(state, text);
  const code = readCode(asked);
  return code ? navigate(state, {kind: 'card', code}) : refuse(state, {kind: 'long-code'});
}

function chooseEntry(state: State, entry: MenuEntry): State {
  switch (entry) {
    case 'ladder':
      return navigate(state, {kind: 'ladder', rules: 'rps'});
    case 'stranger':
      return challenge(state, 'rps', 'stranger');
    case 'duel':
      return arrangeDuel(state, {});
    case 'daily':
      return navigate(state, {kind: 'card'});
    case 'waiting':
      return navigate(state, {kind: 'card', code: state.day?.waiting?.code});
    case 'players':
      return waitFor(state, {kind: 'names', request: {kind: 'next'}});
    case 'stats':
      return waitFor(state, {kind: 'stats'});
    case 'rules':
    case 'quit':
      return command(state, entry);
    default: {
      // A game with nothing to choose is played at once.
      const {question, bestChoice} = rulesOf(entry);
      return question.choices.length > 1
        ? goTo(state, {kind: 'table', game: entry})
        : playAtTable(state, entry, bestChoice);
    }
  }
}

function goOn(state: State, ending: Ending, sequel: Sequel): State {
  if (sequel === 'menu') return command(state, 'back');
  if (sequel === 'copy') return announce(state, {type: 'copied', ending});
  if (ending.kind === 'card-over')
    return waitFor(state, {kind: 'card', code: ending.card.code, isPractice: true});
  const {setup} = ending.duel;
  if (sequel === 'practice')
    return waitFor(state, {kind: 'stranger', practiceOf: ending.duel.stranger?.date});
  if (sequel === 'rematch') return startDuel(state, setup);
  const opponent =
    sequel === 'next' ? nextRung(ending.duel, resultsFor(ending.results, state.name)) : undefined;
  return navigate(state, {kind: 'ladder', rules: setup.rules, opponent});
}

function navigate(state: State, destination: Destination): State {
  switch (destination.kind) {
    case 'menu':
      return goTo(state, {kind: 'menu'});
    case 'card':
      return waitFor(state, {kind: 'card', code: destination.code, isPractice: false});
    case 'duel':
      return arrangeDuel(state, destination.choices);
    case 'ladder': {
      const {rules, opponent} = destination;
      return opponent ? challenge(state, rules, opponent) : waitFor(state, {kind: 'ladder', rules});
    }
  }
}

function receive(state: State, query: Query, facts: Facts): State {
  switch (query.kind) {
    case 'names':
      return askName(state, facts, query.request);
    case 'arrival':
      return navigate(greet(state, facts), state.destination);
    case 'card':
      return openCard(state, facts, query.code ?? facts.today, query.isPractice);
    case 'card-round':
      return confirmBet(state, facts, query.card, query.bet);
    case 'card-result':
      return finishCard(state, facts, query.card);
    case 'ladder': {
      const results = resultsFor(matchResults(facts.entries), state.name);
      return goTo(state, {
        kind: 'ladder',
        rules: query.rules,
        results,
        stranger: firstStranger(facts, state.name, ''),
      });
    }
    case 'memories':
      return seatMindReader(state, facts, query.setup);
    case 'stranger':
      return seatStranger(state, facts, query.practiceOf);
    case 'stranger-throw':
      return confirmMove(state, facts, query.duel, query.move);
    case 'match-result':
      return finishMatch(state, facts, query.duel);
    // It is answered with a report.
    case 'stats':
      return state;
  }
}
