import {useEffect, useState} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import type {Round} from '../../engine/games/games.js';
import type {PlayerAction, Session, State} from '../../engine/state.js';
import type {Receipt} from '../../terminal/clipboard.js';
import type {Tone} from '../../text/layout/spans.js';
import {shareText} from '../../text/results.js';
import {type Animation, animationOf} from '../pacing.js';
import {useFrames} from './use-frames.js';

/** A settled round or throw on its way to being shown. */
export interface Reveal {
  readonly round?: Round;
  /** Given only once the hands have opened. */
  readonly duel?: Duel;
  /** Given while it is in the air. */
  readonly frame: number | undefined;
}

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
}

export interface GameView {
  /** The state from before a round, for as long as that round is being revealed. */
  readonly state: State;
  readonly reveal: Reveal | undefined;
  readonly isAnimated: boolean;
  readonly isReading: boolean;
  /** For its first second, a result takes no choice. */
  readonly isResultFresh: boolean;
  /** A word about the last key, which the engine never heard of. */
  readonly keyMessage: Message | undefined;
  readonly showMessage: (keyMessage: Message | undefined) => void;
  readonly skip: () => void;
  readonly send: (action: PlayerAction) => void;
}

export interface GameOptions {
  readonly session: Session;
  readonly isAnimated: boolean;
  readonly onExit: () => void;
  readonly onCopy: (text: string) => Promise<Receipt>;
}

interface Turn {
  readonly before: State;
  readonly settled: State;
  readonly animation?: Animation;
}

const FRESH_RESULT_MS = 1000;

const RECEIPTS = {
  system: 'Copied.',
  tmux: "Copied to tmux's buffer.",
  none: 'Asked your terminal to copy it. It is also printed when you quit.',
};

/** Settles first and reveals later. This is where a round is animated. */
export function useGame({session, isAnimated, onExit, onCopy}: GameOptions): GameView {
  const [turn, setTurn] = useState<Turn>({before: session.state, settled: session.state});
  const {before, settled, animation} = turn;
  const {start = 0, lands = 0, ends = 0} = animation ?? {};
  const frame = start + useFrames(turn, ends - start, animation?.frameMs);
  const hasLanded = frame >= lands;
  const reveal =
    frame < ends
      ? {
          round: animation?.round,
          duel: hasLanded ? animation?.duel : undefined,
          frame: hasLanded ? undefined : frame,
        }
      : undefined;

  const finish = reveal ? undefined : settled.events.find(({type}) => type === 'finished');
  const isResultFresh = useFrames(finish, finish ? 1 : 0, FRESH_RESULT_MS) === 0 && finish !== undefined;
  const [keyMessage, showMessage] = useState<Message>();

  useEffect(() => session.watch(() => setTurn({before: session.state, settled: session.state})), [session]);

  function send(action: PlayerAction): void {
    const previous = session.state;
    const next = session.send(action);
    for (const event of next.events)
      if (event.type === 'copied')
        void onCopy(shareText(event.result).join('\n')).then((receipt) =>
          showMessage({text: RECEIPTS[receipt ?? 'none']}),
        );
    if (next.screen.kind === 'exit') onExit();
    else
      setTurn({
        before: previous,
        settled: next,
        animation: isAnimated ? animationOf(previous, next) : undefined,
      });
  }

  return {
    state: reveal ? beforeReveal(before, settled) : settled,
    reveal,
    isAnimated,
    isResultFresh,
    keyMessage,
    showMessage,
    isReading: session.isSlowToRead,
    skip: () => setTurn({before, settled}),
    send,
  };
}

/** The state before the round, but already at the table: Coin Flips flips straight from the menu. */
function beforeReveal(before: State, {screen}: State): State {
  return {
    ...before,
    events: [],
    screen: screen.kind === 'table' ? {kind: 'table', game: screen.game} : before.screen,
  };
}
