import {Text} from 'ink';
import type {ReactNode} from 'react';
import {type Duel, goalsOf, type Throw} from '../../engine/duels/duel.js';
import {isCalling} from '../../engine/duels/progress.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {seatNames} from '../../text/duels/duel.js';
import {counted} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {Stack} from '../components/basics.js';
import {FELT_ROWS, Felt} from '../components/felt.js';
import {Showdown} from '../games/hands.js';
import type {Look} from '../layout.js';
import {FELT_TONES, PALETTE} from '../palette.js';
import {CallMarks} from './call-marks.js';

interface Props {
  readonly duel: Duel;
  readonly player: string;
  /** It is left out while the next throw is in the air. */
  readonly last: Throw | undefined;
  readonly frame: number | undefined;
  readonly width: number;
  readonly look: Look;
  readonly isAnimated: boolean;
}

/** The two hands on felt. A call turns the felt red, and clears it until the call's first throw. */
export function DuelFelt({duel, player, last, frame, width, look, isAnimated}: Props): ReactNode {
  const {call, setup} = duel;
  const isSmall = look.size === 'small';
  // The marks of a call that has ended stay for as long as its last throw is on the felt.
  const hasMarks = isCalling(call) || (call.kind !== 'none' && last !== undefined);
  const marks = hasMarks && <CallMarks call={call} look={look} direction={isSmall ? 'row' : 'column'} />;
  return (
    <Felt
      width={width}
      rows={FELT_ROWS[look.size]}
      look={look}
      isCall={hasMarks}
      celebrates={isAnimated && call.kind === 'made'}
    >
      {call.kind === 'declared' && frame === undefined ? (
        <Stack alignItems="center" gap={isSmall ? 0 : 1}>
          <BigText text="CALL" colour={PALETTE.gold} look={look} />
          <CallMarks call={call} look={look} direction="row" />
        </Stack>
      ) : (
        <Showdown names={seatNames(setup, player)} round={last} frame={frame} look={look}>
          <Stack alignItems="center" justifyContent="center">
            {isSmall && <BriefScore duel={duel} />}
            {marks && !isSmall && <Text {...FELT_TONES.prize}>{'CALL\n'}</Text>}
            {marks}
          </Stack>
        </Showdown>
      )}
    </Felt>
  );
}

/** A small window has no panel, so the score stands between the hands. */
function BriefScore({duel}: {readonly duel: Duel}): ReactNode {
  const {setup, tally, opponent} = duel;
  const goals = goalsOf(setup);
  const [score, terms] = opponent.plan
    ? [`${tally.win} of ${goals?.player} wins`, counted(livesLeft(duel), 'life', 'lives')]
    : [`${tally.win} - ${tally.loss}`, goals ? `first to ${goals.player}` : counted(tally.tie, 'tie')];
  return (
    <>
      <Text {...FELT_TONES.strong}>{score}</Text>
      <Text {...FELT_TONES.plain}>{terms}</Text>
    </>
  );
}
