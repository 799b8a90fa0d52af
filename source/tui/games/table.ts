import type {ReactNode} from 'react';
import type {Aim} from '../../engine/games/target.js';
import type {Answer} from '../../engine/questions.js';
import type {ArtSize} from '../layout.js';

export interface SceneProps<Round> {
  readonly round: Round | undefined;
  /** Given while the round is in the air. What tumbles or spins is drawn from it, never from the generator. */
  readonly frame?: number;
  /** Given once a rare round has landed. */
  readonly confettiFrame?: number;
  readonly size: ArtSize;
  readonly isAscii?: boolean;
}

export interface Picking {
  /** Where the cursor rests. It is only shown as chosen while Enter would choose it. */
  readonly cursor: Answer | undefined;
  readonly chosen: Answer | undefined;
}

export interface PickerProps<Round> extends SceneProps<Round>, Picking {
  /** A card has no target to aim for. */
  readonly aim?: Aim;
}

/** All that the full screen needs of a game. */
export interface Table<Round> {
  readonly shortName: string;
  /** A few characters for the score panel. */
  brief(round: Round): string;
  /** How long the round is in the air. */
  frames(round: Round): number;
  /** Whether it deserves a moment. */
  isRare(round: Round): boolean;
  Scene(props: SceneProps<Round>): ReactNode;
  Picker(props: PickerProps<Round>): ReactNode;
}
