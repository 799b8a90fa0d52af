import type {ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import type {ArtSize} from '../layout.js';

export interface SceneProps<Round> {
  readonly round: Round | undefined;
  /**
   * It is set while the round is being animated. Tumbling and spinning depend only on it, so they use up no
   * draws and give nothing away.
   */
  readonly frame?: number;
  readonly size: ArtSize;
}

export interface Picking {
  /** The cursor always rests on some choice. `chosen` is the same choice, unless typed text matches nothing. */
  readonly cursor: Answer | undefined;
  readonly chosen: Answer | undefined;
}

export type PickerProps<Round> = SceneProps<Round> & Picking;

/** All that the full screen needs to show one of the three games. */
export interface Table<Round> {
  /** Gives the number of frames before the round lands. */
  frames(round: Round): number;
  /** A rare round is celebrated with confetti. */
  isRare(round: Round): boolean;
  Scene(props: SceneProps<Round>): ReactNode;
  Picker(props: PickerProps<Round>): ReactNode;
}
