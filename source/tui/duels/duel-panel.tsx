import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {announcedSwap, type Duel, goalsOf, stepsToGoal, type Throw} from '../../engine/duels/duel.js';
import type {RatedMatch} from '../../engine/duels/par.js';
import {isCalling} from '../../engine/duels/progress.js';
import type {OpponentName} from '../../engine/duels/roster.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {SEATS} from '../../engine/games/moves.js';
import {bestText} from '../../text/duels/best.js';
import {NO_SLIPS} from '../../text/duels/calls.js';
import {leadText, personaOf, seatLabels} from '../../text/duels/duel.js';
import {moodOf, quipOf} from '../../text/duels/personas.js';
import {pips} from '../../text/layout/charts.js';
import type {Tone} from '../../text/layout/spans.js';
import {Face} from '../art/faces.js';
import {Figure, Prose, Spans, Stack} from '../components/basics.js';
import {useFrames} from '../hooks/use-frames.js';
import type {ArtSize} from '../layout.js';
import {TONES} from '../palette.js';
import {ForecastChart} from './forecast-chart.js';
import {GUIDE_TIP} from './messages.js';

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
  /** Two rows to show in place of the wins. */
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

/** When a Fox escapes, its face shakes by this many columns on each frame. */
const ESCAPE_SHAKE = [0, 2, 3, 2, -2, -3, -2, 2, 3, 2, -2, -3, -2, 1, 2, 1, -1, 0];

interface PortraitProps {
  readonly of: OpponentName;
  readonly duel: Duel;
  readonly size: ArtSize;
  readonly isAnimated: boolean;
}

/** The face sweats one drop for each throw of a call. A Stranger that has escaped from a call is shown as the Fox. */
function Portrait({of, duel, size, isAnimated}: PortraitProps): ReactNode {
  const isEscaping = duel.call.kind === 'escaped';
  const frame = useFrames(isEscaping, isEscaping && isAnimated ? ESCAPE_SHAKE.length - 1 : 0);
  const shake = ESCAPE_SHAKE[frame] ?? 0;
  return (
    <Box justifyContent="center" marginLeft={shake} marginRight={-shake}>
      <Face of={announcedSwap(duel) === undefined ? of : 'fox'} mood={moodOf(duel)} size={size} />
      {isCalling(duel.call) && (
        <Box marginRight={-2}>
          <Text {...TONES.opponent}>{' ,\n'.repeat(duel.call.won + 1)}</Text>
        </Box>
      )}
    </Box>
  );
}

interface Props {
  readonly duel: Duel;
  readonly player: string;
  /** Left out while the next throw is being animated. */
  readonly last: Throw | undefined;
  /** On the Ladder, the player's best match against this opponent. */
  readonly best?: RatedMatch;
  readonly width: number;
  readonly size: ArtSize;
  readonly isAnimated: boolean;
}

export const DuelPanel = memo(function DuelPanel(props: Props): ReactNode {
  const {duel, player, last, best, width, size, isAnimated} = props;
  const {setup, sealed} = duel;
  const hasFace = size !== 'small';
  const persona = personaOf(duel);
  const quip = persona && quipOf(persona, duel);
  return (
    <Stack gap={1}>
      {hasFace && !setup.friend && (
        <Portrait of={setup.opponent} duel={duel} size={size} isAnimated={isAnimated} />
      )}
      <Stack>
        <DuelScore duel={duel} player={player} width={width} />
        {best && (
          <Box flexWrap="wrap" justifyContent="space-between" columnGap={1}>
            <Text bold>BEST</Text>
            <Text>{bestText(best)}</Text>
          </Box>
        )}
      </Stack>
      {hasFace && setup.friend && (
        <Stack alignItems="center" gap={1}>
          <Face of="mind-reader" size={size} />
          <Prose tone="quiet">The Mind Reader is guessing your moves. See how it did at the end.</Prose>
        </Stack>
      )}
      {persona && (quip ? <Prose tone="player">{quip}</Prose> : <Prose>{persona.hint}</Prose>)}
      {isCalling(duel.call) && <Prose>{NO_SLIPS}</Prose>}
      {duel.stranger && !quip && <Prose tone="strong">{GUIDE_TIP}</Prose>}
      {sealed && (
        <ForecastChart
          rules={setup.rules}
          forecast={last?.thinking?.forecast}
          played={last?.player}
          width={width}
          size={size}
        />
      )}
    </Stack>
  );
});
