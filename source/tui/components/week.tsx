import {Text} from 'ink';
import type {ReactNode} from 'react';
import {isStarred} from '../../engine/duels/par.js';
import type {PastDay} from '../../engine/stats/day.js';
import {againstPar} from '../../text/board/card.js';
import {briefSummary, starOf, streakText, weekdayOf} from '../../text/stats/progress.js';
import {TONES} from '../colours.js';
import {Stack} from './basics.js';

/** The last seven days, one to a row, with today at the bottom. */
export function Week({week, streak}: {week: readonly PastDay[]; streak: number}): ReactNode {
  const offDates = new Set(
    week.flatMap(({stranger, card}) => [stranger?.offDate ?? [], card?.offDate ?? []].flat()),
  );
  return (
    <Stack paddingLeft={1}>
      <Text>
        <Text {...TONES.heading}>WEEK</Text>
        <Text dimColor>{' Stranger  Card'}</Text>
      </Text>
      {week.map((day) => (
        <WeekDay key={day.date} {...day} />
      ))}
      {offDates.size > 0 && (
        <Text dimColor>{offDates.size > 1 ? '* early or late' : `* played ${[...offDates]}`}</Text>
      )}
      {streak > 0 && <Text bold>{streakText(streak)}</Text>}
    </Stack>
  );
}

function WeekDay({date, stranger, card}: PastDay): ReactNode {
  const tone = stranger ? (isStarred(stranger) ? 'heading' : stranger.isWon ? 'plain' : 'bad') : 'quiet';
  return (
    <Text>
      <Text dimColor>{weekdayOf(date).padEnd(5)}</Text>
      <Text {...TONES[tone]}>
        {(stranger ? briefSummary(stranger) + (stranger.offDate ? '*' : starOf(stranger)) : '-').padEnd(10)}
      </Text>
      <Text dimColor={card === undefined}>
        {card ? `${againstPar(card)}${card.offDate ? '*' : ''}` : '-'}
      </Text>
    </Text>
  );
}
