import {FOX_SWAPS_AT} from '../../engine/duels/progress.js';
import type {Regular} from '../../engine/duels/roster.js';
import {type Line, line} from '../layout/spans.js';
import type {Tile} from '../layout/tiles.js';
import {nameOf} from '../words.js';

// Each regular gets the same short lesson in the rules: one sentence, and a small example.

interface Lesson {
  readonly sentence: string;
  readonly diagram: readonly string[];
  /** What the diagram shows, for a screen reader. */
  readonly example: string;
}

const LESSONS: Readonly<Record<Regular, Lesson>> = {
  mule: {
    sentence: 'It has one favourite move. Keep beating that, even after a slip.',
    diagram: ['It    P P P P S P P P'],
    example: 'Paper nearly every time.',
  },
  clock: {
    sentence: 'It repeats a loop of 3 or 4 moves. Beat its move from one loop ago.',
    diagram: ['It    R P P   R P P   R P P'],
    example: 'Rock, Paper, Paper, over and over.',
  },
  parrot: {
    sentence: 'It answers your last move in one fixed way. Repeat a move to see how.',
    diagram: ['You   R     S     P', 'It    └→ P  └→ R  └→ S'],
    example: 'Paper after your Rock, Rock after your Scissors, and Scissors after your Paper.',
  },
  gambler: {
    sentence: 'It steps on from its own last move, in one fixed way for each result.',
    diagram: ['You won    up      R → P → S → R', 'You lost   down    R ← P ← S ← R', 'You tied   stays'],
    example:
      'up after you win, down after you lose, and no change after a tie. Up is Rock to Paper to Scissors.',
  },
  fox: {
    sentence: `It has a favourite, a loop or an answer, and swaps it for another at your ${FOX_SWAPS_AT}th win. If a call is on, it waits until the call ends.`,
    diagram: ['It    R R R R R │ P S S P S S'],
    example: 'Rock every time, and then a loop of Paper, Scissors, Scissors.',
  },
};

export function lessonTitle(regular: Regular): string {
  return `A ${nameOf(regular)}, for example`;
}

export function lessonTile(regular: Regular): Tile {
  const {sentence, diagram, example} = LESSONS[regular];
  const picture = (): Line[] => diagram.map((row) => line(`  ${row}`, 'strong'));
  return {
    title: lessonTitle(regular),
    rows: [{words: sentence}, {words: `For example: ${example}`, picture}],
  };
}
