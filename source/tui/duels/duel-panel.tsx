import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {announcedSwap, type Duel, goalsOf, stepsToGoal, type Throw} from '../../engine/duels/duel.js';
import type {RatedMatch} from '../../engine/duels/par.js';
import {isCalling} from '../../engine/duels/progress.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {SEATS} from '../../engine/games/moves.js';
import {leadText, personaOf, seatLabels} from '../../text/duels/duel.js';
import {bestText} from '../../text/duels/house.js';
import {moodOf, quipOf} from '../../text/duels/personas.js';
import {pips} from '../../text/layout/charts.js';
import type {Tone} from '../../text/layout/spans.js';
import {BigText} from '../art/big-text.js';
import {Figure, Gap, Spans, Stack} from '../components/basics.js';
import {type SpareMessage, SpareMessages} from '../components/messages.js';
import {useFrames} from '../hooks/use-frames.js';
import type {Look} from '../layout.js';
import {TONES} from '../palette.js';
import {ForecastChart} from './forecast-chart.js';
import {Portrait} from './portrait.js';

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
        <Text {...TONES.quiet}> of {outOf}</Text>
      </Figure>
      <Spans lines={[pips(count, outOf, width, tone)]} />
    </>
  );
}

/** Shows each side's progress in a match, or the tally in an endless duel. */
function DuelScore({duel, player, width}: Pick<Props, 'duel' | 'player' | 'width'>): ReactNode {
  const {setup, tally, opponent} = duel;
  const goals = goalsOf(setup);
  if (!goals) {
    return (
      <Stack>
        <Text bold>{leadText(tally)}</Text>
        <Figure label="Won">{tally.win}</Figure>
        <Figure label="Lost">{tally.loss}</Figure>
        <Figure label="Tied">{tally.tie}</Figure>
      </Stack>
    );
  }
  if (opponent.plan) {
    return (
      <Stack>
        <Meter label="Wins" count={tally.win} outOf={goals.player} tone="good" width={width} />
        <Meter label="Lives" count={livesLeft(duel)} outOf={goals.opponent} tone="bad" width={width} />
      </Stack>
    );
  }
  const labels = seatLabels(setup, player, width - ' 10 of 10'.length);
  return (
    <Stack>
      {SEATS.map((seat) => (
        <Meter
          key={seat}
          label={labels[seat]}
          count={stepsToGoal(duel, seat)}
          outOf={goals[seat]}
          tone={seat === 'player' || setup.friend ? 'good' : 'bad'}
          width={width}
        />
      ))}
    </Stack>
  );
}

/** When a Fox escapes, its face shakes by this many columns on each frame. */
const ESCAPE_SHAKE = [0, 1, 1, -1, -1, 1, 1, -1, -1, 1, 1, -1, -1, 0];

interface Props {
  readonly duel: Duel;
  readonly player: string;
  /** Left out while the next throw is being animated. */
  readonly last: Throw | undefined;
  /** On the Ladder, the player's best match against this opponent. */
  readonly best?: RatedMatch;
  readonly width: number;
  readonly look: Look;
  readonly isAnimated: boolean;
}

export const DuelPanel = memo(function DuelPanel({
  duel,
  player,
  last,
  best,
  width,
  look,
  isAnimated,
}: Props): ReactNode {
  const {setup, tally, call} = duel;
  const persona = personaOf(duel);
  const quip = persona && quipOf(persona, duel);
  const isEscaping = call.kind === 'escaped';
  const frame = useFrames(isEscaping, isEscaping && isAnimated ? ESCAPE_SHAKE.length - 1 : 0);
  // A Stranger that has escaped from a call is shown as the Fox.
  const shown = announcedSwap(duel) === undefined ? setup.opponent : 'fox';
  const words: SpareMessage[] = [
    ...(persona
      ? [{text: quip ?? persona.hint, tone: quip ? 'remark' : 'plain', isApart: true} as const]
      : []),
    ...(best?.isWon ? [{text: `Your best: ${bestText(best)}.`, tone: 'quiet', isApart: true} as const] : []),
  ];
  return (
    <Box flexDirection="column" width={width} flexGrow={1} flexBasis={0} marginBottom={1}>
      {shown === 'friend' ? (
        <Box justifyContent="center" marginY={2}>
          <BigText text={`${tally.win}-${tally.loss}`} look={look} room={width} />
        </Box>
      ) : (
        <Portrait
          of={shown}
          mood={moodOf(duel)}
          look={look}
          width={width}
          drops={isCalling(call) ? call.won + 1 : 0}
          shift={ESCAPE_SHAKE[frame]}
        />
      )}
      <DuelScore duel={duel} player={player} width={width} />
      {last?.thinking ? (
        <>
          <Gap />
          <ForecastChart
            rules={setup.rules}
            forecast={last.thinking.forecast}
            played={last.player}
            width={width}
          />
        </>
      ) : (
        <SpareMessages messages={words} width={width} />
      )}
    </Box>
  );
});
