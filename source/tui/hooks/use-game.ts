import {useEffect, useState} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import type {PlayerAction, Session, State} from '../../engine/state.js';
import type {Tone} from '../../text/layout/spans.js';
import {shareText} from '../../text/results.js';
import {type Animation, animationOf} from '../pacing.js';
import {useFrames} from './use-frames.js';

/** A round or throw is decided and saved at once, and only then animated. A reveal is that animation in progress. */
export interface Reveal extends Pick<Animation, 'round' | 'move'> {
  /** It is set only once the hands have opened. */
  readonly duel?: Duel;
  /** It is set until the round or throw lands. */
  readonly frame: number | undefined;
  /** Counts the frames until the peg has arrived. */
  readonly framesToSettle: number;
}

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
}

export interface GameView {
  /** While a round is being revealed, this is still the state from before it. */
  readonly state: State;
  readonly reveal: Reveal | undefined;
  readonly isAnimated: boolean;
  /** For its first second, a result ignores Enter, in case the player was still throwing. */
  readonly isResultFresh: boolean;
  /** This message is about a key that was handled without the engine, such as one that was ignored. */
  readonly keyMessage: Message | undefined;
  readonly showMessage: (keyMessage: Message | undefined) => void;
  readonly skip: () => void;
  readonly send: (action: PlayerAction) => void;
}

export interface GameOptions {
  readonly session: Session;
  readonly isAnimated: boolean;
  readonly isAscii: boolean;
  readonly onExit: () => void;
  readonly onCopy: (text: string) => Promise<boolean>;
}

interface Transition {
  readonly before: State;
  readonly settled: State;
  readonly animation?: Animation;
}

const FRESH_RESULT_MS = 1000;

const COPY_ASKED = 'Asked your terminal to copy it. It is also printed when you quit.';
const COPY_DONE = 'Copied. It is also printed when you quit.';

/** Sends actions to the session, which decides and saves each round at once, and then animates the round. */
export function useGame({session, isAnimated, isAscii, onExit, onCopy}: GameOptions): GameView {
  const [transition, setTransition] = useState<Transition>({before: session.state, settled: session.state});
  const {before, settled, animation} = transition;
  const {start = 0, lands = 0, settles = 0, ends = 0} = animation ?? {};
  const frame = start + useFrames(transition, ends - start, animation?.frameMs);
  const hasLanded = frame >= lands;
  const reveal =
    frame < ends
      ? {
          round: animation?.round,
          duel: hasLanded ? animation?.duel : undefined,
          move: animation?.move,
          framesToSettle: Math.max(0, settles - frame),
          frame: hasLanded ? undefined : frame,
        }
      : undefined;

  const finish = reveal ? undefined : settled.events.find(({type}) => type === 'finished');
  const isResultFresh = useFrames(finish, finish ? 1 : 0, FRESH_RESULT_MS) === 0 && finish !== undefined;
  const [keyMessage, showMessage] = useState<Message>();

  useEffect(
    () => session.watch(() => setTransition({before: session.state, settled: session.state})),
    [session],
  );

  /** A clipboard program may hang, so the player is answered at once, and again only if it succeeds in time. */
  function copy(text: string): void {
    const asked = {text: COPY_ASKED};
    showMessage(asked);
    void onCopy(text).then((isCopied) =>
      showMessage((shown) => (isCopied && shown === asked ? {text: COPY_DONE} : shown)),
    );
  }

  function send(action: PlayerAction): void {
    const previous = session.state;
    const next = session.send(action);
    for (const event of next.events)
      if (event.type === 'copied') copy(shareText(event.result, isAscii).join('\n'));
    if (next.screen.kind === 'exit') onExit();
    else
      setTransition({
        before: previous,
        settled: next,
        animation: animationOf(previous, next, isAnimated),
      });
  }

  return {
    state: reveal ? {...before, events: []} : settled,
    reveal,
    isAnimated,
    isResultFresh,
    keyMessage,
    showMessage,
    // Skipping the last round of a card or a match still shows how it fell.
    skip: () =>
      setTransition({
        before,
        settled,
        animation: animation && frame < settles ? {...animation, start: settles} : undefined,
      }),
    send,
  };
}
