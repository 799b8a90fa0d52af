import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {pointsOf, type Round} from '../../engine/games/games.js';
import {type Docking, luckOf, type Score} from '../../engine/score.js';
import type {Day} from '../../engine/stats/day.js';
import {grouped} from '../../text/words.js';
import {tableOf} from '../games/tables.js';
import {Change, Figure, Stack} from './basics.js';
import {Week} from './week.js';

interface Props {
  readonly score: Score;
  readonly day?: Day;
}

/** The oldest rounds come last, since the frame cuts off what does not fit. */
export const ScorePanel = memo(function ScorePanel({score, day}: Props): ReactNode {
  return (
    <Stack gap={1}>
      <Stack>
        <Figure label="SCORE" tone="heading">
          <Text bold>{grouped(score.total)}</Text>
        </Figure>
        <Figure label="Rounds">{grouped(score.rounds)}</Figure>
        <Figure label="Expected">{grouped(score.expected, 1)}</Figure>
        <Figure label="Luck">
          <Change by={luckOf(score)} decimals={1} />
        </Figure>
        {score.docked > 0 && (
          <Figure label="Docked">
            <Change by={-score.docked} />
          </Figure>
        )}
      </Stack>
      {day && <Week week={day.week} streak={day.streak} />}
      <Stack>
        {score.recent.toReversed().map((item, age) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its age alone
          <Figure key={age} label={inBrief(item)} tone={age === 0 ? 'plain' : 'quiet'}>
            <Change by={item.kind === 'dock' ? -item.points : pointsOf(item)} />
          </Figure>
        ))}
      </Stack>
    </Stack>
  );
});

function inBrief(item: Round | Docking): string {
  if (item.kind === 'dock') return 'Off the menu';
  return tableOf(item.kind).shortName.padEnd(6) + tableOf(item.kind).brief(item);
}
