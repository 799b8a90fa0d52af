import type {ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import type {Look} from '../layout.js';

export interface SceneProps<Round> {
  readonly round: Round | undefined;
  /**
   * It is set while the round is being animated. Tumbling and spinning depend only on it, so they use up no
   * draws and give nothing away.
   */
  readonly frame?: number;
  /** Until a round is played, the scene may show the highlighted choice. */
  readonly cursor?: Answer;
  readonly look: Look;
}

export interface Picking {
  /** The cursor always rests on some choice. `chosen` is the same choice, unless typed text matches nothing. */
  readonly cursor: Answer | undefined;
  readonly chosen: Answer | undefined;
}

export type PickerProps<Round> = SceneProps<Round> & Picking;

/** All that the full screen needs to show one of the three games. A table and a board share the timing and the art. */
export interface Scene<Round> {
  /** Gives the number of frames before the round lands. */
  frames(round: Round): number;
  /** A table says this under the felt while the round is in the air. */
  wordsAt?(frame: number): string;
  /** At a table, a rare round is celebrated with confetti. */
  isRare(round: Round): boolean;
  Art(props: SceneProps<Round>): ReactNode;
  /** It stands under a table's felt, in three rows. */
  Picker(props: PickerProps<Round>): ReactNode;
}
