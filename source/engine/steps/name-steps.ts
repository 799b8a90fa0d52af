import type {Facts} from '../facts.js';
import {isGarbled} from '../input/answers.js';
import {isKnownName, readName} from '../input/names.js';
import type {ScreenOf, State} from '../state.js';
import {refuse} from './common.js';
import {arrangeDuel} from './duel-steps.js';
import {greet, handOver, proposeChange} from './player-steps.js';

/** Gives a name to whatever asked for it. A blank one means the usual player or friend. */
export function takeName(
  state: State,
  facts: Facts,
  {request, names}: ScreenOf<'name'>,
  text: string,
): State {
  const reading = readName(text);
  if (reading.kind === 'long-line' || reading.kind === 'long-name') return refuse(state, reading);
  if (isGarbled(text) && !isKnownName(text, names)) return refuse(state, {kind: 'garbled'});
  const typed = reading.kind === 'name' ? reading.name : undefined;
  switch (request.kind) {
    case 'first':
      return greet(state, facts, typed ?? state.name);
    case 'next': {
      const next = handOver(state, typed ?? state.name);
      return greet(next, facts, next.name);
    }
    case 'rename':
      return typed ? proposeChange(state, facts, {...request, to: typed}) : refuse(state, {kind: 'no-name'});
    case 'friend': {
      const friend = typed ?? names[0];
      return friend
        ? arrangeDuel(state, facts, {...request.choices, friend})
        : refuse(state, {kind: 'no-name'});
    }
  }
}
