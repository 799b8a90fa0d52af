import {type Choice, type Reading, readAnswer} from './answers.js';

import type {Lookup, LookupResult} from './lookup.js';
import {readName} from './names.js';
import {announce, continueCard, dock, goTo, lookUpCard, playBet, playThrow, startDuel} from './play.js';
import {type Answer, type MenuEntry, questionAt} from './questions.js';
import type {Action, Errand, InputProblem, Place, State} from './state.js';

export function reduce(state: State, action: Action): State {
  if (state.place.at === 'exit') return {...state, events: []};
  switch (action.type) {
    case 'answer':
      return answer({...state, events: []}, action.text);
    case 'back':
    case 'quit':
    case 'rules':
      return COMMANDS[action.type]({...state, events: []});
    // These two follow from the player's action, so they add to its events.
    case 'recall':
      return recall(state, action.result);
    case 'warn':
      return announce(state, {type: 'troubled', trouble: action.trouble});
  }
}

const COMMANDS = {
  quit: (state: State): State => leaveFor(state, {at: 'exit'}),
  back: (state: State): State => {
    if (state.place.at === 'door') return state;
    return state.place.at === 'rules' ? goTo(state, state.place.from) : leaveFor(state, {at: 'menu'});
  },
  rules: (state: State): State =>
    state.place.at === 'rules' ? state : goTo(state, {at: 'rules', from: state.place}),
};

function leaveFor(state: State, destination: Place): State {
  const place = state.place.at === 'rules' ? state.place.from : state.place;
  const left: State = {...state, place: destination, errand: {to: 'menu'}};
  if (place.at === 'duel') return announce(left, {type: 'duel-left', duel: place.duel});
  return place.at === 'card' ? announce(left, {type: 'card-left', card: place.card}) : left;
}

function answer(state: State, text: string): State {
  const {place} = state;
  if (place.at === 'door') return answerName(state, text);

  const ask = <Value extends Answer>(
    choices: readonly Choice<Value>[],
    then: (value: Value) => State,
  ): State => {
    const reading = readAnswer(text, choices);
    return reading.kind === 'choice' ? then(reading.value) : answerOtherwise(state, reading);
  };
  const question = questionAt(place);
  switch (question.topic) {
    case 'menu':
      return ask(question.choices, (entry) => chooseEntry(state, entry));
    case 'guess':
      return ask(question.choices, (guess) => playBet(state, {kind: 'dice', guess}));
    case 'flip':
      return ask(question.choices, () => playBet(state, {kind: 'coin'}));
    case 'move':
      return ask(question.choices, (player) =>
        place.at === 'duel' ? playThrow(state, place.duel, player) : playBet(state, {kind: 'mrpsls', player}),
      );
    case 'duel-rules':
      return ask(question.choices, (rules) => setOut(state, {...place, to: 'duel', rules}));
    case 'opponent':
      return ask(question.choices, (opponent) => setOut(state, {...place, to: 'duel', opponent}));
    case 'card-over':
      return ask(question.choices, (next) =>
        next === 'practice' && place.at === 'card'
          ? lookUpCard(state, place.card.code, {kind: 'practise'})
          : COMMANDS.back(state),
      );
    case 'nothing':
      return ask(question.choices, () => state);
  }
}

function answerOtherwise(state: State, reading: Exclude<Reading<Answer>, {kind: 'choice'}>): State {
  if (reading.kind === 'command') return COMMANDS[reading.command](state);
  if (reading.kind === 'unknown' && state.place.at === 'menu') return dock(state, reading.text);
  return refuse(state, reading);
}

function answerName(state: State, text: string): State {
  const reading = readName(text);
  if (reading.kind === 'long-line' || reading.kind === 'long-name') return refuse(state, reading);
  return lookUp({...state, name: reading.kind === 'name' ? reading.name : state.name}, {about: 'player'});
}

function chooseEntry(state: State, entry: MenuEntry): State {
  switch (entry) {
    case 'dice':
    case 'mrpsls':
      return goTo(state, {at: 'table', game: entry});
    case 'coin':
      return playBet(state, {kind: 'coin'});
    case 'duel':
      return setOut(state, {to: 'duel'});
    case 'daily':
      return setOut(state, {to: 'card'});
    case 'stats':
      return lookUp(state, {about: 'stats'});
    case 'rules':
    case 'quit':
      return COMMANDS[entry](state);
  }
}

/** Goes as far as the errand says, and asks for whatever it leaves open. */
function setOut(state: State, errand: Errand): State {
  if (errand.to === 'menu') return goTo(state, {at: 'menu'});
  if (errand.to === 'card') return lookUpCard(state, errand.code, {kind: 'open'});
  const {rules, opponent} = errand;
  if (!rules) return goTo(state, {at: 'duel-rules', opponent});
  if (!opponent) return goTo(state, {at: 'opponent', rules});
  const match = {rules, opponent};
  return opponent === 'random' ? startDuel(state, match, []) : lookUp(state, {about: 'duels', match});
}

function recall(state: State, result: LookupResult): State {
  switch (result.about) {
    case 'player':
      return setOut(announce(state, {type: 'greeted', isReturning: result.isReturning}), state.errand);
    case 'card':
      return continueCard(state, result.step, result);
    case 'duels':
      return startDuel(state, result.match, result.memories);
    case 'stats': {
      const {report} = result;
      if (report.kind === 'report') return goTo(state, {at: 'stats', report});
      return announce(goTo(state, {at: 'menu'}), {type: 'troubled', trouble: report});
    }
  }
}

function lookUp(state: State, lookup: Lookup): State {
  return goTo(state, {at: 'waiting', lookup});
}

function refuse(state: State, problem: InputProblem): State {
  return announce(state, {type: 'refused', problem});
}
