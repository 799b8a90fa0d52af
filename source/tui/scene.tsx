import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Game, Round} from '../engine/round.js';
import {Coin} from './coin.js';
import {Dice} from './dice.js';
import type {Layout} from './layout.js';
import type {Rolling} from './pacing.js';
import {Showdown} from './showdown.js';

interface Props {
  /** What to set out when there is no round to show. */
  readonly game: Game;
  readonly last: Round | undefined;
  readonly rolling: Rolling | undefined;
  readonly layout: Layout;
}

export function sceneRows({isCompact}: Layout): number {
  return isCompact ? 5 : 10;
}

/** The top of a table: the round in the air, or else the last one to land. */
export function Scene({game, last, rolling, layout}: Props): ReactNode {
  const round = rolling && rolling.play.kind !== 'duel' ? rolling.play : last;
  const kind = round?.kind ?? game;
  const common = {frame: rolling?.frame, layout};
  return (
    <Box
      flexDirection="column"
      height={sceneRows(layout)}
      justifyContent={kind === 'coin' ? 'center' : 'flex-start'}
      flexShrink={0}
    >
      {kind === 'dice' && <Dice round={round?.kind === kind ? round : undefined} {...common} />}
      {kind === 'mrpsls' && (
        <Showdown rules={kind} thrown={round?.kind === kind ? round : undefined} {...common} />
      )}
      {kind === 'coin' && <Coin round={round?.kind === kind ? round : undefined} {...common} />}
    </Box>
  );
}
