import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {DuelRound} from '../../engine/duels/duel.js';
import type {Game, Round, RoundOf} from '../../engine/games/games.js';
import type {Layout} from '../layout.js';
import {COIN_TABLE} from './coin.js';
import {DICE_TABLE} from './dice.js';
import {COUNT_FRAMES, HANDS_TABLE} from './hands.js';
import type {Table} from './table.js';

const TABLES: {readonly [Kind in Game]: Table<RoundOf<Kind>>} = {
  dice: DICE_TABLE,
  mrpsls: HANDS_TABLE,
  coin: COIN_TABLE,
};

export function tableOf(game: Game): Table<Round> {
  return TABLES[game];
}

export type Play = Round | DuelRound;

/** A settled round on its way to being shown. */
export interface Reveal {
  readonly play: Play;
  readonly frame: number;
}

export function framesOf(play: Play): number {
  return play.kind === 'duel' ? COUNT_FRAMES : tableOf(play.kind).frames(play);
}

interface Props {
  /** What to set out when there is no round to show. */
  readonly game: Game;
  readonly last: Round | undefined;
  readonly reveal: Reveal | undefined;
  readonly layout: Layout;
}

/** The top of a table: the round in the air, or else the last one to land. */
export function Scene({game, last, reveal, layout}: Props): ReactNode {
  const round = reveal && reveal.play.kind !== 'duel' ? reveal.play : last;
  const table = tableOf(round?.kind ?? game);
  return (
    <Box flexDirection="column" height={layout.sceneRows} flexShrink={0}>
      <table.Scene round={round} frame={reveal?.frame} layout={layout} />
    </Box>
  );
}
