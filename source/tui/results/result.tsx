import {memo, type ReactNode} from 'react';
import {isSamePlayer} from '../../engine/input/names.js';
import type {Ending} from '../../engine/results.js';
import {boardOf, caveatOf, shareText} from '../../text/results.js';
import {boardPicture, rankText, topOf} from '../../text/stats/boards.js';
import {Prose, Spans, Stack} from '../components/basics.js';
import {CardResult} from './card-result.js';
import {DuelResult} from './duel-result.js';
import type {Look} from './headline.js';

const BOARD = {width: 36, places: 4};

interface Props extends Look {
  readonly ending: Ending;
  readonly player: string;
}

/** The most important comes first, since a small window has to scroll. */
export const Result = memo(function Result({ending, player, ...look}: Props): ReactNode {
  const [share, [caveat], board] = [shareText(ending), caveatOf(ending), boardOf(ending)];
  const [rank] = caveat ? [] : rankText(board, player);
  return (
    <>
      {ending.kind === 'card-over' ? (
        <CardResult {...look} slots={ending.card.slots} />
      ) : (
        <DuelResult {...look} ending={ending} player={player} />
      )}
      {share.length > 0 && (
        <Stack>
          <Prose tone="cool">{share.join('\n')}</Prose>
          {caveat && <Prose tone="quiet">{caveat}</Prose>}
        </Stack>
      )}
      {board.some(({name}) => !isSamePlayer(name, player)) && (
        <Stack>
          {rank && <Prose tone="strong">{rank}</Prose>}
          <Spans lines={boardPicture(topOf(board, player, BOARD.places), player, BOARD.width)} />
        </Stack>
      )}
    </>
  );
});
