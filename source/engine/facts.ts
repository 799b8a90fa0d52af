import type {History} from './records/history.js';
import type {HistoryProblem} from './records/problems.js';

/** The reducer is given these facts about the outside world with every action. */
export interface Facts {
  readonly history: History;
  readonly today: string;
  /** The time is in milliseconds since 1970. */
  readonly now: number;
  /** Says whether what is played now will be saved to the file. */
  readonly isSaving: boolean;
  /** If the file could not be read, this says why. */
  readonly unreadable?: HistoryProblem;
  /** If this game may not rename or remove a player, this says why. */
  readonly unchangeable?: HistoryProblem;
  /** These names are no player's, but are still in the file, and so can be removed. */
  readonly hiddenNames?: readonly string[];
}
