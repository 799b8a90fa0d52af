import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type CoinRound, runAfter, type Side} from '../engine/coin-flips.js';
import {initialsOf, stakes} from '../text/rounds.js';
import {coinSprite} from './art/coin-sprite.js';
import {draw} from './art/pixels.js';
import {Award} from './award.js';
import type {Layout} from './layout.js';
import {flipsAt} from './pacing.js';
import {stressed} from './tones.js';

interface Props {
  readonly round: CoinRound | undefined;
  /** Given while the run is still being shown. */
  readonly frame: number | undefined;
  readonly layout: Layout;
}

/** How open the coin is on each frame in the air. */
const SPIN = [0.55, 0, 0.7, 0.85, 0, 0.55];
const TRAIL_ROWS = 3;

export function Coin({round, frame, layout: {isCompact, stageWidth}}: Props): ReactNode {
  const {landed, spun} = frame === undefined ? {landed: undefined, spun: undefined} : flipsAt(frame);
  const flips = round?.flips.slice(0, landed) ?? [];
  const diameter = isCompact ? 10 : 16;
  const coin =
    spun === undefined
      ? coinSprite(diameter, 1, flips.at(-1))
      : coinSprite(diameter, SPIN[spun] ?? 0, undefined);
  const gap = isCompact ? 2 : 4;
  const width = stageWidth - diameter - gap - (isCompact ? 0 : 2);
  const {points, lives} = runAfter(flips);
  const {pays, ends} = stakes(flips) ?? {};

  return (
    <Box gap={gap} paddingLeft={isCompact ? 0 : 2} alignItems="center">
      <Text color="yellow">{draw(coin, diameter / 2)}</Text>
      <Box flexDirection="column" width={width} gap={isCompact ? 0 : 1}>
        <Trail flips={flips} width={width} />
        {lives === 0 ? (
          <Box flexDirection="column">
            <Text dimColor>
              {`${flips.length} flips, ${pays}`.length > width ? pays : `${flips.length} flips, ${pays}`}
            </Text>
            <Award points={points} />
          </Box>
        ) : (
          <Box flexDirection="column">
            <Text>{pays ? `${pays} (+${points})` : 'The first flip'}</Text>
            <Text dimColor={!!pays}>{ends ?? 'sets the stakes'}</Text>
          </Box>
        )}
      </Box>
    </Box>
  );
}

/** A long run closes ranks and wraps. One too long even for that keeps its newest flips in view. */
function Trail({flips, width}: {readonly flips: readonly Side[]; readonly width: number}): ReactNode {
  const letters = initialsOf(flips);
  const all = letters.join(2 * flips.length <= width ? ' ' : '');
  const room = width * TRAIL_ROWS;
  const text = all.length > room ? `…${all.slice(1 - room)}` : all;
  const rows = text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');
  // Every second piece is the side that pays.
  const pieces = rows.split(letters[0] === 'H' ? /(T+)/ : /(H+)/);
  return (
    <Text>
      {pieces.map((piece, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: pieces only ever grow at the end
        <Text key={index} {...stressed(index % 2 ? 'good' : 'plain')}>
          {piece}
        </Text>
      ))}
      {text === '' && ' '}
    </Text>
  );
}
