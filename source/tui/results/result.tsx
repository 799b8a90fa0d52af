import {memo, type ReactNode} from 'react';
import type {Result} from '../../engine/results.js';
import {caveatOf, placingsOf, shareText} from '../../text/results.js';
import {rankInBrief} from '../../text/stats/placings.js';
import {Prose, Stack} from '../components/basics.js';
import type {BoardSize} from '../layout.js';
import {CardResultView} from './card-result.js';
import {DuelResultView} from './duel-result.js';
import type {Look} from './headline.js';

interface Props extends Look {
  readonly result: Result;
  readonly player: string;
  readonly board: BoardSize;
  readonly isDetailed?: boolean;
}

/** Each result puts its most important part first, because a small window shows only the top until it is scrolled. */
export const ResultView = memo(function ResultView({
  result,
  player,
  board,
  isDetailed,
  ...look
}: Props): ReactNode {
  if (result.kind === 'duel-result')
    return <DuelResultView {...look} result={result} player={player} isDetailed={isDetailed} />;
  const share = shareText(result);
  const shared = share.length > 0 && <Prose tone="player">{share.join('\n')}</Prose>;
  const standing = caveatOf(result)[0] ?? rankInBrief(placingsOf(result), player);
  return (
    <Stack gap={look.size === 'small' ? 0 : 1}>
      <CardResultView {...look} result={result} board={board} />
      <Stack>
        {standing && <Prose tone="strong">{standing}</Prose>}
        {shared}
      </Stack>
    </Stack>
  );
});
