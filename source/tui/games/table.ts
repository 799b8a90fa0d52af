import type {ReactNode} from 'react';
import type {Picking} from '../components/option-row.js';
import type {Layout} from '../layout.js';

export interface SceneProps<Round> {
  readonly round: Round | undefined;
  /** Given while the round is in the air. What tumbles or spins is drawn from it, never from the generator. */
  readonly frame: number | undefined;
  readonly layout: Layout;
}

export interface PickerProps {
  readonly answering: Picking;
  readonly layout: Layout;
}

/** All that the full screen needs of a game. */
export interface Table<Round> {
  readonly shortName: string;
  /** A few characters for the score panel. */
  brief(round: Round): string;
  /** How long the round is in the air. */
  frames(round: Round): number;
  Scene(props: SceneProps<Round>): ReactNode;
  Picker(props: PickerProps): ReactNode;
}
