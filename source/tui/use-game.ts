import {useInput} from 'ink';
import {useEffect, useState} from 'react';
import {type Question, questionAt} from '../engine/questions.js';
import type {PlayerAction, Session, State} from '../engine/state.js';
import {FRAME_MS, framesOf, type Play, type Rolling} from './pacing.js';

export interface GameView {
  /** Only what has been revealed. No screen is given a result that is still in the air. */
  readonly state: State;
  readonly rolling: Rolling | undefined;
  /** What the next key will be answering. On a card that moves on before the round has landed. */
  readonly liveQuestion: Question;
  readonly send: (action: PlayerAction) => void;
}

/** Settles first and reveals later. Rolling is derived from the frame, so no render can come too early. */
export function useGame(session: Session, isAnimated: boolean, onExit: () => void): GameView {
  const [{before, settled, frame}, setTurn] = useState({
    before: session.state,
    settled: session.state,
    frame: 0,
  });
  const play = playIn(settled);
  const rolling = isAnimated && play && frame < framesOf(play) ? {play, frame} : undefined;
  const isRolling = rolling !== undefined;

  useEffect(() => {
    if (!isRolling) return undefined;
    const timer = setInterval(() => setTurn((turn) => ({...turn, frame: turn.frame + 1})), FRAME_MS);
    return () => clearInterval(timer);
  }, [isRolling]);

  useInput(() => {
    if (isRolling) setTurn((turn) => ({...turn, frame: Number.POSITIVE_INFINITY}));
  });

  function send(action: PlayerAction): void {
    const previous = session.state;
    const next = session.send(action);
    if (next.place.at === 'exit') onExit();
    else setTurn({before: previous, settled: next, frame: 0});
  }

  return {
    state: rolling ? veiled(before, settled) : settled,
    rolling,
    liveQuestion: questionAt(settled.place),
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
function veiled(before: State, {place}: State): State {
  return {
    ...before,
    events: [],
    place: place.at === 'table' ? {at: 'table', game: place.game} : before.place,
  };
}
