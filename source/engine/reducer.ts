import {addDays} from './dates.js';
import type {Destination} from './destinations.js';
import {ladderSetup, seatToMove} from './duels/duel.js';
import {nextGame} from './games/card.js';
import {type Bet, rulesOf} from './games/games.js';
import type {Seat} from './games/moves.js';
import {type Asks, type Command, commandNamed, isGarbled, readAnswer} from './input/answers.js';
import {isSamePlayer, readName} from './input/names.js';
import {
  AFTER_CARD,
  type Answer,
  afterDuel,
  CONSENT,
  DUEL_RULES,
  LADDER,
  type MenuEntry,
  menuQuestion,
  NOTHING,
  OPPONENT,
  type Sequel,
  throwQuestion,
} from './questions.js';
import {type Facts, historyOf} from './records/history.js';
import {duelEnding, type Ending} from './results.js';
import {shortcutNamed} from './shortcuts.js';
import {type Action, endsInDossier, isAboutPlayers, type Screen, type ScreenOf, type State} from './state.js';
import {footholds} from './stats/ladder.js';
import {reportOf} from './stats/report.js';
import {announce, goTo, refuse} from './steps/common.js';
import {arrangeDuel, call, meetStranger, playMove, startDuel} from './steps/duel-steps.js';
import {askName, changeName, greet, handOver, proposeChange} from './steps/player-steps.js';
import {refresh} from './steps/refresh.js';
import {dock, goToNextTable, openCard, playAtTable, playOnCard} from './steps/round-steps.js';

/** The whole game. `facts` has the history and the date, which it only reads. */
export function reduce(state: State, action: Action, facts: Facts): State {
  return state.screen.kind === 'exit' ? {...state, events: []} : refresh(act(state, action, facts), facts);
}

function act(state: State, action: Action, facts: Facts): State {
  switch (action.type) {
    case 'answer':
      return answer({...state, events: []}, facts, action.text, action.seat);
    case 'rename':
      return askName({...state, events: []}, facts, {kind: 'rename', name: action.name});
    case 'change':
      return proposeChange({...state, events: []}, facts, action.change);
    case 'next-table':
      return goToNextTable({...state, events: []});
    case 'open': {
      const asking = askName(state, facts, {kind: 'first'});
      return action.name === undefined ? asking : answer(asking, facts, action.name, undefined);
    }
    // It follows from the player's last action, so it adds to those events.
    case 'refresh': {
      // A visit is saved before its card or match opens, so that those know whether saving works.
      const hasArrived = state.events.at(-1)?.type === 'greeted';
      const next = hasArrived ? navigate(state, facts, state.destination) : state;
      return (action.problems ?? []).reduce(
        (told, problem) => announce(told, {type: 'warned', problem}),
        next,
      );
    }
    default:
      return command({...state, events: []}, facts, action.type);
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
  if (isAboutPlayers(screen)) return askName(state, facts, {kind: 'next'});
  return leaveFor(state, endsInDossier(screen) ? duelEnding(facts, state.name, screen.duel) : {kind: 'menu'});
}

function leaveFor(state: State, next: Screen): State {
  const screen = state.screen.kind === 'page' ? state.screen.from : state.screen;
  const left: State = {...state, screen: next, destination: {kind: 'menu'}};
  if (screen.kind === 'duel') return announce(left, {type: 'duel-left', duel: screen.duel});
  return screen.kind === 'card' ? announce(left, {type: 'card-left', card: screen.card}) : left;
}

function answer(state: State, facts: Facts, text: string, seat: Seat | undefined): State {
  const {screen} = state;
  function ask<Value extends Answer>(question: Asks<string, Value>, then: (value: Value) => State): State {
    const reading = readAnswer(text, question);
    if (reading.kind === 'choice') return then(reading.value);
    if (reading.kind === 'command') return command(state, facts, reading.command);
    return reading.kind === 'unknown' && screen.kind === 'menu'
      ? offTheMenu(state, facts, reading.text)
      : refuse(state, reading);
  }

  switch (screen.kind) {
    case 'name':
      return answerName(state, facts, screen, text);
    case 'confirm':
      return ask(CONSENT, (consent) =>
        consent === 'yes' ? changeName(state, facts, screen.change) : command(state, facts, 'back'),
      );
    case 'menu':
      return ask(menuQuestion(screen.day), (entry) => chooseEntry(state, facts, entry));
    case 'table':
      return ask<Bet>(rulesOf(screen.game).question, (bet) => playAtTable(state, screen.game, bet));
    case 'card':
      return ask<Bet>(rulesOf(nextGame(screen.card)).question, (bet) =>
        playOnCard(state, facts, screen.card, bet),
      );
    case 'duel-rules':
      return ask(DUEL_RULES, (rules) => arrangeDuel(state, facts, {...screen.choices, rules}));
    case 'opponent':
      return ask(OPPONENT, (opponent) => arrangeDuel(state, facts, {...screen.choices, opponent}));
    case 'ladder':
      return ask(LADDER, (choice) =>
        choice === 'rps' || choice === 'rpsls'
          ? navigate(state, facts, {kind: 'ladder', rules: choice})
          : startDuel(state, facts, ladderSetup(screen.rules, choice)),
      );
    case 'duel':
      return ask(throwQuestion(screen.duel), (move) =>
        playMove(state, facts, screen.duel, seat ?? seatToMove(screen.duel), move),
      );
    case 'card-over':
      return ask(AFTER_CARD, (sequel) => goOn(state, facts, screen, sequel));
    case 'duel-over':
      return ask(afterDuel(screen), (sequel) => goOn(state, facts, screen, sequel));
    case 'stats':
    case 'page':
    case 'exit':
      return ask(NOTHING, () => state);
  }
}

function answerName(state: State, facts: Facts, {request, names}: ScreenOf<'name'>, text: string): State {
  const reading = readName(text);
  if (reading.kind === 'long-line' || reading.kind === 'long-name') return refuse(state, reading);
  const typed = reading.kind === 'name' ? reading.name : undefined;
  const isKnown = names.some((name) => isSamePlayer(name, typed ?? ''));
  if (isGarbled(text) && !isKnown) return refuse(state, {kind: 'garbled'});
  if (request.kind === 'first') return greet(state, facts, typed ?? state.name);

  const word = typed && !isKnown && commandNamed(typed);
  if (word) return command(state, facts, word);
  if (request.kind === 'rename')
    return typed ? proposeChange(state, facts, {...request, to: typed}) : refuse(state, {kind: 'no-name'});
  if (request.kind === 'friend') {
    const friend = typed ?? names[0];
    return friend
      ? arrangeDuel(state, facts, {...request.choices, friend})
      : refuse(state, {kind: 'no-name'});
  }
  const next = handOver(state, typed ?? state.name);
  return greet(next, facts, next.name);
}

/** Text that is no entry of the menu may still name somewhere to go. Otherwise it costs points. */
function offTheMenu(state: State, facts: Facts, text: string): State {
  const shortcut = shortcutNamed(text);
  if (!shortcut) return dock(state, text);
  if (shortcut.kind === 'rules') return command(state, facts, 'rules');
  return shortcut.kind === 'long-code' ? refuse(state, shortcut) : navigate(state, facts, shortcut);
}

function chooseEntry(state: State, facts: Facts, entry: MenuEntry): State {
  switch (entry) {
    case 'ladder':
      return navigate(state, facts, {kind: 'ladder', rules: 'rps'});
    case 'stranger':
      return navigate(state, facts, {kind: 'stranger'});
    case 'duel':
      return arrangeDuel(state, facts, {});
    case 'daily':
      return navigate(state, facts, {kind: 'card'});
    case 'waiting':
      return navigate(state, facts, {kind: 'card', code: addDays(facts.today, -1)});
    case 'players':
      return askName(state, facts, {kind: 'next'});
    case 'stats':
      return facts.unread
        ? announce(state, {type: 'warned', problem: facts.unread})
        : goTo(state, {kind: 'stats', report: reportOf(facts)});
    case 'rules':
    case 'quit':
      return command(state, facts, entry);
    default: {
      // A game with nothing to choose is played at once.
      const {question, bestChoice} = rulesOf(entry);
      return question.choices.length > 1
        ? goTo(state, {kind: 'table', game: entry})
        : playAtTable(state, entry, bestChoice);
    }
  }
}

function goOn(state: State, facts: Facts, ending: Ending, sequel: Sequel): State {
  if (sequel === 'menu') return command(state, facts, 'back');
  if (sequel === 'copy') return announce(state, {type: 'copied', ending});
  if (ending.kind === 'card-over') return openCard(state, facts, ending.card.code, true);
  const {setup, stranger} = ending.duel;
  if (sequel === 'practice' && stranger) return meetStranger(state, facts, stranger.code, true);
  if (sequel === 'next' && ending.nextDate)
    return navigate(state, facts, {kind: 'stranger', code: ending.nextDate});
  if (sequel === 'rematch') return startDuel(state, facts, setup);
  return navigate(state, facts, {
    kind: 'ladder',
    rules: setup.rules,
    opponent: sequel === 'next' ? ending.next : undefined,
  });
}

function navigate(state: State, facts: Facts, destination: Destination): State {
  switch (destination.kind) {
    case 'menu':
      return goTo(state, {kind: 'menu'});
    case 'card':
      return openCard(state, facts, destination.code ?? facts.today);
    case 'stranger':
      return meetStranger(state, facts, destination.code ?? facts.today);
    case 'duel':
      return arrangeDuel(state, facts, destination.choices);
    case 'ladder': {
      const {rules, opponent} = destination;
      if (opponent) return startDuel(state, facts, ladderSetup(rules, opponent));
      return goTo(state, {
        kind: 'ladder',
        rules,
        rungs: footholds(historyOf(facts.history, state.name), rules),
      });
    }
  }
}
