import {useEffect, useState} from 'react';
import type {PlayerAction, Session, State} from '../../engine/state.js';
import {framesOf, type Play, type Reveal} from '../games/tables.js';

export const FRAME_MS = 50;

export interface GameView {
  /** Only what has been revealed. No screen is given a result that is still in the air. */
  readonly state: State;
  readonly reveal: Reveal | undefined;
  readonly skip: () => void;
  readonly send: (action: PlayerAction) => void;
}

/** Settles first and reveals later. Reveal is derived from the frame, so no render can come too early. */
export function useGame(session: Session, isAnimated: boolean, onExit: () => void): GameView {
  const [{before, settled, frame}, setTurn] = useState({
    before: session.state,
    settled: session.state,
    frame: 0,
  });
  const play = playIn(settled);
  const reveal = isAnimated && play && frame < framesOf(play) ? {play, frame} : undefined;
  const isRevealing = reveal !== undefined;

  useEffect(() => {
    if (!isRevealing) return undefined;
    const timer = setInterval(() => setTurn((turn) => ({...turn, frame: turn.frame + 1})), FRAME_MS);
    return () => clearInterval(timer);
  }, [isRevealing]);

  function send(action: PlayerAction): void {
    const previous = session.state;
    const next = session.send(action);
    if (next.screen.kind === 'exit') onExit();
    else setTurn({before: previous, settled: next, frame: 0});
  }

  return {
    state: reveal ? beforeReveal(before, settled) : settled,
    reveal,
    skip: () => setTurn({before, settled, frame: Number.POSITIVE_INFINITY}),
    send,
  };
}

function playIn({events}: State): Play | undefined {
  for (const event of events) {
    if (event.type === 'played') return event.round;
    if (event.type === 'thrown') return event.thrown.round;
  }
  return undefined;
}

/** The state before the round, but already at the table: Coin Flips flips straight from the menu. */
function beforeReveal(before: State, {screen}: State): State {
  return {
    ...before,
    events: [],
    screen: screen.kind === 'table' ? {kind: 'table', game: screen.game} : before.screen,
  };
}
