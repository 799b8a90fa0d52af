import {Text} from 'ink';
import type {ReactNode} from 'react';
import {starsOverPar} from '../../engine/board/review.js';
import {isStarred, throwsOverPar} from '../../engine/duels/par.js';
import type {PastDay} from '../../engine/stats/day.js';
import {brieflyAgainstPar} from '../../text/par.js';
import {starOf, streakText, weekdayOf} from '../../text/stats/progress.js';
import {TONES} from '../palette.js';
import {Stack} from './basics.js';

const DAY_WIDTH = 4;
const STRANGER_WIDTH = 'short of par* '.length;

/** The last seven days, one to a row, with today at the bottom. */
export function Week({week, streak}: {week: readonly PastDay[]; streak: number}): ReactNode {
  const offDates = new Set(
    week.flatMap(({stranger, card}) => [stranger?.offDate ?? [], card?.offDate ?? []].flat()),
  );
  return (
    <Stack>
      <Text {...TONES.heading}>YOUR WEEK</Text>
      <Text dimColor>{`${' '.repeat(DAY_WIDTH)}${'Stranger'.padEnd(STRANGER_WIDTH)}Daily Card`}</Text>
      {week.map((day) => (
        <WeekDay key={day.date} {...day} />
      ))}
      {offDates.size > 0 && (
        <Text dimColor>{offDates.size > 1 ? '* played early or late' : `* played ${[...offDates]}`}</Text>
      )}
      {streak > 0 && <Text bold>{streakText(streak)}</Text>}
    </Stack>
  );
}

function WeekDay({date, stranger, card}: PastDay): ReactNode {
  const tone = stranger ? (isStarred(stranger) ? 'heading' : stranger.isWon ? 'plain' : 'bad') : 'quiet';
  return (
    <Text>
      <Text dimColor>{weekdayOf(date).padEnd(DAY_WIDTH)}</Text>
      <Text {...TONES[tone]}>{(stranger ? strangerText(stranger) : '-').padEnd(STRANGER_WIDTH)}</Text>
      <Text dimColor={card === undefined}>
        {card ? brieflyAgainstPar(starsOverPar(card)) + (card.offDate ? '*' : '') : '-'}
      </Text>
    </Text>
  );
}

function strangerText(stranger: NonNullable<PastDay['stranger']>): string {
  const over = throwsOverPar(stranger);
  const result = over === undefined ? (stranger.isWon ? 'won' : 'lost') : brieflyAgainstPar(-over);
  return result + (stranger.offDate ? '*' : starOf(stranger));
}
