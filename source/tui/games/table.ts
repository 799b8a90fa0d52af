import type {ReactNode} from 'react';
import type {Picking} from '../components/option-row.js';
import type {Layout} from '../layout.js';

export interface SceneProps<Round> {
  readonly round: Round | undefined;
  /** Given while the round is in the air. What tumbles or spins is drawn from it, never from the generator. */
  readonly frame: number | undefined;
  /** Given once a rare round has landed. */
  readonly twinkle?: number;
  readonly layout: Layout;
}

export type PickerProps<Round> = SceneProps<Round> & {readonly picking: Picking};

/** All that the full screen needs of a game. */
export interface Table<Round> {
  readonly shortName: string;
  /** What a newcomer should know at its table. */
  readonly note?: string;
  /** A few characters for the score panel. */
  brief(round: Round): string;
  /** How long the round is in the air. */
  frames(round: Round): number;
  /** Whether it deserves a moment. */
  isRare(round: Round): boolean;
  Scene(props: SceneProps<Round>): ReactNode;
  Picker(props: PickerProps<Round>): ReactNode;
}
