import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {adviceOn, SIGHT} from '../../engine/board/advice.js';
import {ROW_LENGTH, ROWS} from '../../engine/board/board.js';
import {TURNS} from '../../engine/board/position.js';
import {type CardReview, costliestTurn, type JudgedTurn, starsOverPar} from '../../engine/board/review.js';
import {itemAt} from '../../engine/lists.js';
import type {CardResult} from '../../engine/results.js';
import {retriesText} from '../../text/board/board.js';
import {adviceWords, luckText, parVerdict, praiseOf} from '../../text/board/review.js';
import {caveatOf, placingsOf, shareText} from '../../text/results.js';
import {totalText} from '../../text/room.js';
import {rankInBrief, rankText} from '../../text/stats/placings.js';
import {capitalised, counted} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {Confetti, useConfettiFrame} from '../art/confetti.js';
import {Board} from '../board/board.js';
import {adviceLabels, pegLabel, pointerOn, routeLabels} from '../board/labels.js';
import {TONES} from '../colours.js';
import {Prose, Stack} from '../components/basics.js';
import {type BoardSize, boardWidth, type Layout} from '../layout.js';

interface Props {
  readonly result: CardResult;
  /** The index of the turn to go over. Without one, the whole route is shown. */
  readonly turn: number | undefined;
  readonly player: string;
  readonly total: number;
  readonly layout: Layout;
  readonly isAnimated: boolean;
}

export function isTriumph({review}: CardResult): boolean {
  return starsOverPar(review) >= 0 || review.bestTurns === TURNS;
}

export function CardResultView({result, turn, player, total, layout, isAnimated}: Props): ReactNode {
  const {review} = result;
  const confettiFrame = useConfettiFrame(isTriumph(result) && review, isAnimated);
  const size = {...layout.board, rows: ROWS};
  return (
    <Stack>
      <Confetti
        columns={layout.innerWidth}
        rows={Math.max(1, layout.topMargin)}
        confettiFrame={confettiFrame}
      />
      <Box columnGap={3}>
        <Stack width={boardWidth(size)}>
          <ReviewBoard result={result} turn={turn} size={size} />
          <Text dimColor>
            {turn === undefined ? 'Your route, from turn #1 to #9' : turnFacts(itemAt(review.turns, turn))}
          </Text>
        </Stack>
        <Stack flexGrow={1} flexBasis={0} gap={1}>
          <Box columnGap={2} alignItems="center">
            <BigText
              text={String(review.stars)}
              tone={isTriumph(result) ? 'player' : 'plain'}
              size={layout.size}
              isAscii={layout.isAscii}
            />
            <Verdict review={review} />
          </Box>
          <TurnStrip review={review} turn={turn} />
          <Summary result={result} total={total} />
        </Stack>
      </Box>
      <Stack marginTop={layout.topMargin}>
        {turn === undefined ? (
          <Standing result={result} player={player} />
        ) : (
          <TurnAdvice result={result} turn={turn} />
        )}
      </Stack>
    </Stack>
  );
}

/** The route needs every row, and so has narrow squares. A turn needs wide squares, and only the rows ahead. */
const NARROW_BOARDS = {
  route: {rows: ROWS, squareWidth: 4, isRuled: false},
  turn: {rows: 1 + SIGHT / ROW_LENGTH, squareWidth: 7, isRuled: false},
};

export function NarrowCardResultView({result, turn, player}: Props): ReactNode {
  if (turn !== undefined) {
    return (
      <Stack>
        <ReviewBoard result={result} turn={turn} size={NARROW_BOARDS.turn} />
        <Prose>{adviceFor(result, turn).join(' ')}</Prose>
      </Stack>
    );
  }
  const praise = praiseOf(result);
  const standing = caveatOf(result)[0] ?? rankText(placingsOf(result), player)[0];
  return (
    <Box flexShrink={0}>
      <Stack width={boardWidth(NARROW_BOARDS.route) + 1}>
        <ReviewBoard result={result} turn={undefined} size={NARROW_BOARDS.route} />
      </Stack>
      <Stack flexGrow={1} flexBasis={0}>
        <Verdict review={result.review} />
        <Prose tone={praise ? 'heading' : 'quiet'}>{praise ?? nextStepText(result.review)}</Prose>
        {standing && <Prose>{standing}</Prose>}
      </Stack>
    </Box>
  );
}

/** Gives what the picture of a turn cannot draw: the retries that it began with, and what its choices cost. */
function turnFacts({choices, givenUp, isBest}: JudgedTurn): string {
  const retries = capitalised(retriesText(itemAt(choices, 0).position.retries));
  return isBest ? `${retries} in hand` : `${retries} in hand, ${givenUp.toFixed(1)} stars lost`;
}

function Verdict({review}: {review: CardReview}): ReactNode {
  return (
    <Stack>
      <Text bold>{`${counted(review.stars, 'star')} (par ${review.par})`}</Text>
      <Text {...TONES.heading}>{parVerdict(review)}</Text>
      <Text bold>Skill {review.skill}%</Text>
      <Text>Luck {luckText(review)}</Text>
    </Stack>
  );
}

function ReviewBoard({result, turn, size}: Pick<Props, 'result' | 'turn'> & {size: BoardSize}): ReactNode {
  const {board} = result.card;
  const {turns, solution} = result.review;
  if (turn === undefined) {
    const labels = routeLabels(board, turns, size === NARROW_BOARDS.route);
    return <Board marks={board} labels={labels} from={0} size={size} />;
  }
  const judged = itemAt(turns, turn);
  const labels = [...adviceLabels(board, adviceOn(solution, judged)), pegLabel(judged.from)];
  return <Board marks={board} labels={labels} from={judged.from} size={size} />;
}

function TurnStrip({review, turn}: {review: CardReview; turn: number | undefined}): ReactNode {
  return (
    <Box>
      <Text dimColor>{'Turn\nStars\nBest'}</Text>
      {review.turns.map(({gain, isBest}, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a turn is known by its number alone
        <Stack key={index} width={3} alignItems="flex-end">
          <Text {...TONES[index === turn ? 'highlight' : 'quiet']}>{index + 1}</Text>
          <Text bold>{gain}</Text>
          <Text {...TONES[isBest ? 'player' : 'quiet']}>{isBest ? '●' : 'no'}</Text>
        </Stack>
      ))}
    </Box>
  );
}

function Summary({result, total}: Pick<Props, 'result' | 'total'>): ReactNode {
  const praise = praiseOf(result);
  return (
    <Stack>
      <Prose>{`Best choice on ${result.review.bestTurns} of ${TURNS} turns.`}</Prose>
      {praise ? (
        <Prose tone="heading">{praise}</Prose>
      ) : (
        <Prose tone="quiet">Skill rates choices, not luck.</Prose>
      )}
      <Prose>{totalText(total)}</Prose>
    </Stack>
  );
}

function Standing({result, player}: Pick<Props, 'result' | 'player'>): ReactNode {
  const standing = caveatOf(result)[0] ?? rankInBrief(placingsOf(result), player);
  return (
    <>
      <Prose tone="strong">{nextStepText(result.review)}</Prose>
      {standing && <Prose>{standing}</Prose>}
      <Prose tone="player">{shareText(result).join('\n')}</Prose>
    </>
  );
}

function nextStepText(review: CardReview): string {
  return costliestTurn(review) === undefined
    ? 'Press ↓ to go over each turn.'
    : 'Press ↓ for the choice that cost you most.';
}

function adviceFor({card, review}: CardResult, turn: number): string[] {
  return adviceWords(
    card.board,
    adviceOn(review.solution, itemAt(review.turns, turn)),
    pointerOn(card.board),
  );
}

function TurnAdvice({result, turn}: {result: CardResult; turn: number}): ReactNode {
  const [chosen, better] = adviceFor(result, turn);
  return (
    <Stack>
      <Prose>{chosen}</Prose>
      <Prose tone="strong">{better}</Prose>
    </Stack>
  );
}
