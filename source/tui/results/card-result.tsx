import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Board as Marks, ROW_LENGTH, TURNS} from '../../engine/board/board.js';
import {type CardReview, type Miss, REASON_REACH, starsOverPar} from '../../engine/board/review.js';
import type {CardResult} from '../../engine/results.js';
import {betName, betNameWithTwin} from '../../text/board/board.js';
import {cardHeadline, luckSentence, missText, NO_MISS, reasonText} from '../../text/board/review.js';
import {BigStar} from '../art/stars.js';
import {TONES} from '../colours.js';
import {Prose, Stack} from '../components/basics.js';
import {Board} from '../components/board.js';
import type {BoardSize} from '../layout.js';
import {Headline, type Look} from './headline.js';

interface Props extends Look {
  readonly result: CardResult;
  readonly board: BoardSize;
}

export function CardResultView({result, board, ...look}: Props): ReactNode {
  const {card, review, isNewBest} = result;
  const {biggestMiss} = review;
  const face = <BigStar size={look.size} />;
  const isRoomy = look.size !== 'small';
  const luck = <Prose>{luckSentence(result)}</Prose>;
  return (
    <Stack paddingTop={isRoomy ? 1 : 0}>
      <Headline
        {...look}
        figure={String(review.stars)}
        face={face}
        isTriumph={starsOverPar(review) > 0 || !biggestMiss}
      >
        <Prose tone={isNewBest ? 'prize' : 'heading'}>{cardHeadline(result)}</Prose>
        <TurnMarks review={review} />
        {isRoomy && luck}
      </Headline>
      {!isRoomy && luck}
      {biggestMiss ? (
        <MissView miss={biggestMiss} marks={card.board} size={board} hasGap={!card.attempt && isRoomy} />
      ) : (
        <Prose tone="strong">{NO_MISS}</Prose>
      )}
    </Stack>
  );
}

function TurnMarks({review: {turns, bestTurns}}: {review: CardReview}): ReactNode {
  return (
    <Box flexWrap="wrap">
      <Text>{`Best choice on ${bestTurns} of ${TURNS} turns: `}</Text>
      <Text>
        {turns.map(({isBest}, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a turn is known by its number alone
          <Text key={index} {...TONES[isBest ? 'good' : 'bad']}>
            {isBest ? '+' : '-'}
            {index < TURNS - 1 && ' '}
          </Text>
        ))}
      </Text>
    </Box>
  );
}

interface MissProps {
  readonly miss: Miss;
  readonly marks: Marks;
  readonly size: BoardSize;
  /** Leaves a blank row above the boards. A card with a code has none, because its share text needs the row. */
  readonly hasGap: boolean;
}

/** Draws the turn twice from where the peg stood: lit as the player chose, and lit as they might have. */
function MissView({miss, marks, size, hasGap}: MissProps): ReactNode {
  const window = {...size, rows: REASON_REACH / ROW_LENGTH + 1};
  const choices = [
    {bet: miss.bet, caption: `You chose ${betName(miss.bet)}`},
    {bet: miss.better, caption: `Better: ${betNameWithTwin(miss.better)}`},
  ];
  return (
    <Stack gap={hasGap ? 1 : 0}>
      <Prose>{`${missText(miss)} ${reasonText(miss, marks, 'marked ◄')}`}</Prose>
      <Box flexWrap="wrap" justifyContent="space-between">
        {choices.map(({bet, caption}) => (
          <Stack key={bet}>
            <Text bold>{caption}</Text>
            <Board marks={marks} from={miss.from} bet={bet} pointedAt={miss.reason?.square} size={window} />
          </Stack>
        ))}
      </Box>
    </Stack>
  );
}
