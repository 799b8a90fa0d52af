import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {SIDES_OF_COIN} from '../engine/coin-flips.js';
import type {Forecast} from '../engine/mind.js';
import {BEST_GUESS, chanceOfSum, payout, SUMS} from '../engine/number-guess.js';
import type {MoveQuestion} from '../engine/questions.js';
import {level} from '../text/charts.js';
import {guessOdds, stakes, victories, victoriesInBrief} from '../text/rounds.js';
import {nameOf, percent} from '../text/words.js';
import type {Layout} from './layout.js';
import {ACCENT, HIGHLIGHT} from './tones.js';
import type {Answering} from './use-answer.js';

interface Props {
  readonly answering: Answering;
  readonly layout: Layout;
}

/** A little over the likeliest sum, so that its bar stops short of the row above. */
const TOP_OF_CHART = 1.15 * chanceOfSum(BEST_GUESS);

export function pickerRows({isCompact}: Layout): number {
  return isCompact ? 3 : 5;
}

/** The choices at whichever table the question belongs to. */
export function Picker({answering, layout}: Props): ReactNode {
  const {question} = answering;
  if (question.topic === 'guess') return <GuessPicker answering={answering} layout={layout} />;
  if (question.topic === 'move')
    return <MovePicker answering={answering} layout={layout} question={question} />;
  return <Branches layout={layout} />;
}

/** Brackets mark the choice where there is no colour. */
function Option({label, isChosen}: {readonly label: string; readonly isChosen: boolean}): ReactNode {
  return isChosen ? <Text {...HIGHLIGHT}>[{label}]</Text> : <Text> {label} </Text>;
}

export function OptionRow({answering: {question, chosen}}: Pick<Props, 'answering'>): ReactNode {
  return (
    <Text>
      {question.choices.map(({value}) => (
        <Option key={value} label={nameOf(value)} isChosen={value === chosen} />
      ))}
    </Text>
  );
}

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({answering: {cursor, chosen}, layout: {isCompact}}: Props): ReactNode {
  const guess = Number(cursor);
  const cellWidth = isCompact ? 3 : 4;
  const cell = (text: string): string => text.padStart(cellWidth);
  const label = (text: string): ReactNode => <Text dimColor>{text.padEnd(isCompact ? 4 : 6)}</Text>;
  const paid = (sum: number): number => payout(guess, sum);
  // The brackets take the place of the spaces on either side, so nothing shifts as they move.
  const sums = `${SUMS.map((sum) => cell(String(sum))).join('')} `;
  const [left, right] = chosen === undefined ? [sums] : sums.split(` ${chosen} `);
  return (
    <Box flexDirection="column">
      <Text>
        {label('Sum')}
        {left}
        {chosen !== undefined && <Option label={String(chosen)} isChosen />}
        {right}
      </Text>
      <Text>
        {label('Pays')}
        {SUMS.map((sum) => (
          <Text key={sum} color={paid(sum) > 1 ? 'green' : undefined} dimColor={paid(sum) === 0}>
            {cell(String(paid(sum)))}
          </Text>
        ))}
      </Text>
      {!isCompact && (
        <Text>
          {label('Chance')}
          {SUMS.map((sum) => (
            <Text key={sum} color={paid(sum) > 1 ? ACCENT : undefined} dimColor={paid(sum) <= 1}>
              {cell(level(chanceOfSum(sum) / TOP_OF_CHART).repeat(2))}
            </Text>
          ))}
        </Text>
      )}
      <Box marginTop={isCompact ? 0 : 1} justifyContent="center">
        <Text dimColor>{isCompact ? guessOdds(guess) : `Guess ${guess}: ${guessOdds(guess)}`}</Text>
      </Box>
    </Box>
  );
}

interface MoveProps extends Props {
  readonly question: MoveQuestion;
  /** The Mind Reader's forecast of the last throw, to stand under the moves. */
  readonly forecast?: Forecast;
}

export function MovePicker({answering, layout, question, forecast}: MoveProps): ReactNode {
  const moves = question.choices.map(({value}) => value);
  const move = moves.find((each) => each === answering.cursor) ?? 'rock';
  const likeliest = Math.max(...Object.values(forecast ?? {}));
  return (
    <Box flexDirection="column" alignItems="center">
      <OptionRow answering={answering} />
      <Box height={1}>
        {forecast &&
          moves.map((each) => (
            <Text key={each} bold={forecast[each] === likeliest} dimColor={forecast[each] !== likeliest}>
              {` ${percent(forecast[each] ?? 0)}`.padEnd(nameOf(each).length + 2)}
            </Text>
          ))}
      </Box>
      <Text dimColor>{(layout.isCompact ? victoriesInBrief : victories)(question.rules, move)}</Text>
    </Box>
  );
}

function Branches({layout}: Pick<Props, 'layout'>): ReactNode {
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      gap={layout.isCompact ? 0 : 1}
      paddingTop={layout.isCompact ? 1 : 0}
    >
      {SIDES_OF_COIN.toReversed().map((first) => {
        const {pays, ends} = stakes([first]) ?? {};
        return (
          <Text key={first}>
            First {first}:{' '}
            <Text dimColor>{layout.isCompact ? pays : `${pays}, and\n             ${ends}`}</Text>
          </Text>
        );
      })}
    </Box>
  );
}
