import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {announcedSwap, type Duel, goalsOf, stepsToGoal, type Throw} from '../../engine/duels/duel.js';
import {isCalling} from '../../engine/duels/progress.js';
import type {OpponentName} from '../../engine/duels/roster.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {movesOf, type RuleSet, SEATS} from '../../engine/games/moves.js';
import {NO_SLIPS} from '../../text/duels/calls.js';
import {leadText, personaOf, seatLabels} from '../../text/duels/duel.js';
import {moodOf, quipOf} from '../../text/duels/personas.js';
import {pips} from '../../text/layout/charts.js';
import type {Tone} from '../../text/layout/spans.js';
import {nameOf, percent} from '../../text/words.js';
import {Face} from '../art/faces.js';
import {TONES} from '../colours.js';
import {Figure, Prose, Spans, Stack} from '../components/basics.js';
import {useFrames} from '../hooks/use-frames.js';
import {GUIDE_TIP} from './messages.js';

const LONGEST_BAR = 7;

interface MeterProps {
  readonly label: string;
  readonly count: number;
  readonly outOf: number;
  readonly tone: Tone;
  readonly width: number;
}

function Meter({label, count, outOf, tone, width}: MeterProps): ReactNode {
  return (
    <>
      <Figure label={label} tone="strong">
        <Text bold>{count}</Text>
        <Text dimColor>/{outOf}</Text>
      </Figure>
      <Spans lines={[pips(count, outOf, width, tone)]} />
    </>
  );
}

interface ScoreProps {
  readonly duel: Duel;
  readonly player: string;
  readonly width: number;
  /** These two rows are shown in place of the wins. */
  readonly children?: ReactNode;
}

/** Takes four rows. It shows each side's progress in a match, or the tally in an endless duel. */
export function DuelScore({duel, player, width, children}: ScoreProps): ReactNode {
  const {setup, tally} = duel;
  const goals = goalsOf(setup);
  if (!goals) {
    return (
      <Stack width={width}>
        <Text bold wrap="truncate">
          {leadText(tally)}
        </Text>
        <Figure label="Won">{tally.win}</Figure>
        <Figure label="Lost">{tally.loss}</Figure>
        <Figure label="Tied">{tally.tie}</Figure>
      </Stack>
    );
  }
  if (goals.opponent < goals.player) {
    return (
      <Stack width={width}>
        {children || <Meter label="WINS" count={tally.win} outOf={goals.player} tone="good" width={width} />}
        <Meter label="LIVES" count={livesLeft(duel)} outOf={goals.opponent} tone="bad" width={width} />
      </Stack>
    );
  }
  const labels = seatLabels(setup, player, width - ' 10/10'.length);
  return (
    <Stack width={width}>
      {SEATS.map((seat) => (
        <Meter
          key={seat}
          label={labels[seat]}
          count={stepsToGoal(duel, seat)}
          outOf={goals[seat]}
          tone={seat}
          width={width}
        />
      ))}
    </Stack>
  );
}

function Forecast({rules, last}: {rules: RuleSet; last: Throw | undefined}): ReactNode {
  return (
    <Stack>
      <Text {...TONES.heading}>IT EXPECTED</Text>
      {movesOf(rules).map((move) => {
        const chance = last?.thinking?.forecast[move];
        const isOther = move !== last?.player;
        return (
          <Figure key={move} label={nameOf(move)} tone={isOther ? 'quiet' : 'plain'}>
            <Text {...TONES.opponent}>
              {'▇'.repeat(Math.round((chance ?? 0) * LONGEST_BAR)).padEnd(LONGEST_BAR)}
            </Text>
            <Text dimColor={isOther}>{(chance === undefined ? '?' : percent(chance)).padStart(4)}</Text>
          </Figure>
        );
      })}
    </Stack>
  );
}

/** When a Fox escapes, its face shakes by this many columns on each frame. */
const ESCAPE_SHAKE = [0, 2, 4, 2, -2, -4, -2, 2, 4, 2, -2, -4, -2, 1, 2, 1, -1, 0];

/** The face sweats one drop for each throw of a call. A Stranger that has escaped from a call is shown as the Fox. */
function Portrait({of, duel, isAnimated}: {of: OpponentName; duel: Duel; isAnimated: boolean}): ReactNode {
  const isEscaping = duel.call.kind === 'escaped';
  const frame = useFrames(isEscaping, isEscaping && isAnimated ? ESCAPE_SHAKE.length - 1 : 0);
  return (
    <Box paddingLeft={4 + (ESCAPE_SHAKE[frame] ?? 0)}>
      <Face of={announcedSwap(duel) === undefined ? of : 'fox'} mood={moodOf(duel)} />
      {isCalling(duel.call) && <Text {...TONES.opponent}>{' ,\n'.repeat(duel.call.won + 1)}</Text>}
    </Box>
  );
}

interface Props {
  readonly duel: Duel;
  readonly player: string;
  /** This is left out while the next throw is being animated. */
  readonly last: Throw | undefined;
  readonly width: number;
  readonly hasFace: boolean;
  readonly isAnimated: boolean;
}

export function DuelPanel({duel, player, last, width, hasFace, isAnimated}: Props): ReactNode {
  const {setup, sealed} = duel;
  const persona = personaOf(duel);
  const quip = persona && quipOf(persona, duel);
  return (
    <Stack gap={1}>
      {hasFace && !setup.friend && <Portrait of={setup.opponent} duel={duel} isAnimated={isAnimated} />}
      <DuelScore duel={duel} player={player} width={width} />
      {hasFace && setup.friend && (
        <Stack alignItems="center">
          <Face of="mind-reader" />
          <Prose tone="quiet">The Mind Reader is watching you both.</Prose>
        </Stack>
      )}
      {quip && <Prose tone="player">{quip}</Prose>}
      {persona && <Prose>{isCalling(duel.call) ? NO_SLIPS : persona.hint}</Prose>}
      {duel.stranger && !quip && <Prose tone="strong">{GUIDE_TIP}</Prose>}
      {sealed && <Forecast rules={setup.rules} last={last} />}
    </Stack>
  );
}
