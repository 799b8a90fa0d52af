import {Text} from 'ink';
import type {ReactNode} from 'react';
import {isGold} from '../../engine/board/review.js';
import {isStarred} from '../../engine/duels/par.js';
import type {PastDay} from '../../engine/stats/day.js';
import {streakText, weekdayOf} from '../../text/stats/progress.js';
import {stars} from '../../text/words.js';
import {TONES} from '../palette.js';
import {Stack} from './basics.js';

const DAY_WIDTH = 4;
const BOARD_WIDTH = '33 stars*  '.length;

/** The last seven days, one to a row, with today at the bottom. */
export function Week({week, streak}: {week: readonly PastDay[]; streak: number}): ReactNode {
  const offDates = new Set(
    week.flatMap(({stranger, card}) => [stranger?.offDate ?? [], card?.offDate ?? []].flat()),
  );
  return (
    <Stack>
      <Text {...TONES.heading}>YOUR WEEK</Text>
      <Text {...TONES.quiet}>{`${' '.repeat(DAY_WIDTH)}${'Board'.padEnd(BOARD_WIDTH)}Stranger`}</Text>
      {week.map((day) => (
        <WeekDay key={day.date} {...day} />
      ))}
      {offDates.size > 0 && (
        <Text {...TONES.quiet}>
          {offDates.size > 1 ? '* played early or late' : `* played ${[...offDates]}`}
        </Text>
      )}
      {streak > 0 && <Text bold>{streakText(streak)}</Text>}
    </Stack>
  );
}

function WeekDay({date, stranger, card}: PastDay): ReactNode {
  const board = card && `${isGold(card) ? 'gold' : stars(card.stars)}${card.offDate ? '*' : ''}`;
  const match =
    stranger && `${stranger.isWon ? `${stranger.throws} throws` : 'lost'}${stranger.offDate ? '*' : ''}`;
  return (
    <Text>
      <Text {...TONES.quiet}>{weekdayOf(date).padEnd(DAY_WIDTH)}</Text>
      <Text {...TONES[!card ? 'quiet' : isGold(card) ? 'figure' : 'plain']}>
        {(board ?? '·').padEnd(BOARD_WIDTH)}
      </Text>
      <Text {...TONES[!stranger ? 'quiet' : isStarred(stranger) ? 'figure' : 'plain']}>{match ?? '·'}</Text>
    </Text>
  );
}
