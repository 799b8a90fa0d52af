import {Text} from 'ink';
import type {ReactNode} from 'react';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import {currentHabit} from '../../text/duels/mind-reader.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {TONES} from '../palette.js';
import {Topic} from './topic.js';

const TABLE_WIDTH = 36;

const NEXT_MOVES = [
  ['stay', 'the same move'],
  ['climb', 'one that beats it'],
  ['descend', 'one that it beats'],
] as const;

const cells = (values: readonly unknown[]): string =>
  values.map((value) => String(value).padStart(5)).join('');

/** Gives the player's strongest habit, and counts what they threw next after each outcome. */
export function Dossier({mind, size}: {readonly mind: Mind; readonly size: ArtSize}): ReactNode {
  const [habit] = currentHabit(mind);
  return (
    <Stack gap={1}>
      {habit && (
        <Topic name="HABIT" size={size}>
          <Prose tone="strong">{habit}</Prose>
        </Topic>
      )}
      <Topic name="NEXT" size={size}>
        <Stack width={TABLE_WIDTH}>
          <Figure label="Next, after you">
            <Text {...TONES.quiet}>{cells(['won', 'lost', 'tied'])}</Text>
          </Figure>
          {NEXT_MOVES.map(([way, label]) => (
            <Figure key={way} label={label} tone="plain">
              {cells(OUTCOMES.map((outcome) => dossierOf(mind, outcome)[way] || '·'))}
            </Figure>
          ))}
        </Stack>
      </Topic>
    </Stack>
  );
}
