import type {Card, Landing, Step} from './board/card.js';
import {type Random, randomFor} from './chance/random.js';
import type {Destination, DuelChoices, NameRequest} from './destinations.js';
import type {Docking} from './docking.js';
import type {Duel, DuelRules, Throw} from './duels/duel.js';
import {THROWS_TO_JUDGE} from './duels/mind.js';
import type {RatedMatch} from './duels/par.js';
import {throwsIn} from './duels/progress.js';
import type {Game, Round} from './games/games.js';
import type {Seat} from './games/moves.js';
import type {Command, Misreading, Page} from './input/answers.js';
import type {Answer, MisplacedWord} from './questions.js';
import type {NameChange} from './records/name-change.js';
import type {HistoryProblem} from './records/problems.js';
import type {SavedCards} from './records/saved-cards.js';
import type {Result} from './results.js';
import {NO_SCORE, type Score} from './score.js';
import type {Day} from './stats/day.js';
import type {RungSummary} from './stats/ladder.js';
import type {Report} from './stats/report.js';

export type Screen =
  | {readonly kind: 'name'; readonly request: NameRequest; readonly names: readonly string[]}
  | {readonly kind: 'confirm'; readonly change: NameChange}
  | {readonly kind: 'menu'; readonly day: Day}
  /** `round` has just been played here. */
  | {readonly kind: 'table'; readonly game: Game; readonly round?: Round; readonly suggestsBoards: boolean}
  /** The list opens on the board with this code. */
  | {readonly kind: 'board-list'; readonly saved: SavedCards; readonly code: string}
  | AtCard
  | {readonly kind: 'duel-rules'; readonly choices: DuelChoices}
  | {readonly kind: 'opponent'; readonly choices: DuelChoices}
  | {readonly kind: 'ladder'; readonly rules: DuelRules; readonly rungs: readonly RungSummary[]}
  /** On the Ladder, `best` is the player's best finished match against this rung under these rules. */
  | {readonly kind: 'duel'; readonly duel: Duel; readonly best?: RatedMatch}
  | Result
  | {readonly kind: 'stats'; readonly report: Report}
  | {readonly kind: 'page'; readonly page: Page; readonly from: Screen}
  | {readonly kind: 'exit'};

/** The screens on which a card is in play. */
export type AtCard =
  | {
      readonly kind: 'board';
      readonly card: Card;
      readonly game: Game;
      /** This round of the chosen game is a waiting miss, or has just ended a turn. */
      readonly round?: Round;
      /** Going back leads to the list of games. */
      readonly isFromGames?: true;
    }
  /** Line mode asks for a game here, as the menu does. */
  | {readonly kind: 'games'; readonly card: Card};

export type ScreenOf<Kind extends Screen['kind']> = Screen & {readonly kind: Kind};

export type InputProblem =
  | Misreading<Answer>
  | {readonly kind: 'misplaced'; readonly word: MisplacedWord}
  | {readonly kind: 'no-player'; readonly name: string}
  | {readonly kind: 'long-name'; readonly length: number}
  | {
      readonly kind:
        | 'long-code'
        | 'no-name'
        | 'which-player'
        | 'same-name'
        | 'no-tell'
        | 'call-under-way'
        | 'no-miss'
        | 'nothing-waiting';
    };

export type GameEvent =
  | {readonly type: 'greeted'; readonly isReturning: boolean}
  | {readonly type: 'played'; readonly round: Round}
  /** The card is as the step left it. A step that ended a turn has that turn's landing. */
  | {readonly type: 'stepped'; readonly step: Step; readonly card: Card; readonly turn?: Landing}
  /** Choosing this game kept the last turn's miss, so no turn is left to play it on. */
  | {readonly type: 'game-dropped'; readonly game: Game}
  | {readonly type: 'score-asked'}
  | {readonly type: 'docked'; readonly docking: Docking; readonly text: string}
  | {readonly type: 'thrown'; readonly duel: Duel; readonly thrown: Throw}
  | {readonly type: 'duel-opened' | 'duel-left' | 'called'; readonly duel: Duel}
  | {readonly type: 'card-opened' | 'card-left'; readonly card: Card}
  /** The session is to rewrite the history. Nothing has changed yet. */
  | {readonly type: 'change-agreed'; readonly change: NameChange}
  | {readonly type: 'name-changed'; readonly change: NameChange; readonly kept: number}
  | {readonly type: 'finished' | 'copied'; readonly result: Result}
  /** The player asked for a card or a Stranger that they have finished, and the screen is its result. */
  | {readonly type: 'reopened'}
  /** Another window played this attempt first. */
  | {readonly type: 'overtaken'}
  | {readonly type: 'refused'; readonly problem: InputProblem}
  | {readonly type: 'warned'; readonly problem: HistoryProblem};

/**
 * All the actions that a front end can send. A highlighted choice is sent as the word that could have
 * been typed.
 */
export type PlayerAction =
  /** Between friends, `seat` says whose move this is. By default it belongs to the first seat that has not moved. */
  | {readonly type: 'answer'; readonly text: string; readonly seat?: Seat}
  /** This answers a name question with a name that was not typed, and so is never taken for a command. */
  | {readonly type: 'name'; readonly name: string}
  /** This opens a board that was picked from the list. Its code may be any text, so it is not read as an answer. */
  | {readonly type: 'open-board'; readonly code: string}
  /** This opens the question of what to rename this player to. */
  | {readonly type: 'rename'; readonly name: string}
  | {readonly type: 'change'; readonly change: NameChange}
  | {readonly type: 'change-game'; readonly steps: 1 | -1}
  /** When a card opens, line mode asks for a game, where the full screen starts on the dice. */
  | {readonly type: 'list-games'}
  | {readonly type: Command};

export type Action =
  | PlayerAction
  /** A player has been greeted and their visit saved, so they can go on to where the command line asked for. */
  | {readonly type: 'arrive'}
  /** The history has been rewritten. `kept` counts the lines that were left as they are, because they cannot be read. */
  | {readonly type: 'changed'; readonly change: NameChange; readonly kept: number}
  /** The history or the date may have changed. */
  | {readonly type: 'refresh'; readonly problems?: readonly HistoryProblem[]};

export interface Player extends Score {
  readonly name: string;
  /** The share texts of these results are printed when the program ends. */
  readonly shared: readonly Result[];
}

export interface Seeds {
  readonly seed: string;
  /**
   * The regulars are drawn from this seed, which is saved in each match's id. It is separate because `seed` must
   * stay secret, or sealed moves could be worked out.
   */
  readonly matchSeed: string;
}

/**
 * The `Player` fields belong to the current player. Until someone is greeted, `name` is what a blank answer would
 * choose.
 */
export interface State extends Player, Seeds {
  /** The other people who have played in this session. */
  readonly others: readonly Player[];
  /** Where the command line asked to go. It changes to the menu once the player has left that place. */
  readonly destination: Destination;
  readonly screen: Screen;
  /** The card on the screen was opened from the list of boards, so going back leads there. */
  readonly isFromList: boolean;
  /** The local date. */
  readonly today: string;
  /** Counts the draws of each kind so far. The count and the seed decide the next draw. */
  readonly drawn: Readonly<Partial<Record<Game | 'dock' | 'duel' | 'match', number>>>;
  /** What the last action caused, in order. */
  readonly events: readonly GameEvent[];
}

/** A front end plays the game through a session. When `send` returns, whatever happened has been saved. */
export interface Session {
  /** Its events are those of the player's last action, and then those of the actions that followed from it. */
  readonly state: State;
  send(action: PlayerAction): State;
  /** Calls `onChange` when a new date has changed the state. Returns a function that stops watching. */
  watch(onChange: () => void): () => void;
}

export function newPlayer(name: string): Player {
  return {name, ...NO_SCORE, shared: []};
}

export function roomRandom(seed: string, kind: Game | 'dock', index = 0): Random {
  return randomFor('seed', seed, kind, index);
}

/**
 * An endless duel has no last throw, so the Mind Reader shows its dossier, a report on the player's habits, when
 * they leave.
 */
export function endsInDossier(screen: Screen): screen is ScreenOf<'duel'> {
  if (screen.kind !== 'duel') return false;
  const {opponent, setup, tally} = screen.duel;
  return opponent.mind !== undefined && !setup.to && throwsIn(tally) >= THROWS_TO_JUDGE;
}

/** Going back from one of these screens leads to Players, and not to the menu. */
export function isAboutPlayers(screen: Screen): boolean {
  return screen.kind === 'confirm' || (screen.kind === 'name' && screen.request.kind === 'rename');
}

export function isAtCard(screen: Screen): screen is AtCard {
  return screen.kind === 'board' || screen.kind === 'games';
}

/** Gives the screen that the player is on, or will be back on when they close the page that covers it. */
export function underPage(screen: Screen): Screen {
  return screen.kind === 'page' ? screen.from : screen;
}
