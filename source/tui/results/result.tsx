import {memo, type ReactNode} from 'react';
import {isSamePlayer} from '../../engine/input/names.js';
import type {Result} from '../../engine/results.js';
import {boardOf, caveatOf, shareText} from '../../text/results.js';
import {boardPicture, rankText, topOf} from '../../text/stats/boards.js';
import {Prose, Spans, Stack} from '../components/basics.js';
import {CardResultView} from './card-result.js';
import {DuelResultView} from './duel-result.js';
import type {Look} from './headline.js';

const BOARD = {width: 36, places: 4};

interface Props extends Look {
  readonly result: Result;
  readonly player: string;
}

/** Each result puts its most important part first, because a small window shows only the top until it is scrolled. */
export const ResultView = memo(function ResultView({result, player, ...look}: Props): ReactNode {
  const share = shareText(result);
  const shared = share.length > 0 && <Prose tone="player">{share.join('\n')}</Prose>;
  if (result.kind === 'duel-result') {
    return (
      <>
        <DuelResultView {...look} result={result} player={player} />
        <Stack>{shared}</Stack>
      </>
    );
  }
  const [[caveat], board] = [caveatOf(result), boardOf(result)];
  const [rank] = caveat ? [] : rankText(board, player);
  return (
    <Stack gap={look.size === 'large' ? 1 : 0}>
      <CardResultView {...look} slots={result.card.slots} />
      <Stack>
        {shared}
        {caveat && <Prose tone="quiet">{caveat}</Prose>}
      </Stack>
      {board.some(({name}) => !isSamePlayer(name, player)) && (
        <Stack>
          {rank && <Prose tone="strong">{rank}</Prose>}
          <Spans lines={boardPicture(topOf(board, player, BOARD.places), player, BOARD.width)} />
        </Stack>
      )}
    </Stack>
  );
});
