import {Text} from 'ink';
import type {ReactNode} from 'react';
import {roundsOf} from '../../engine/board/card.js';
import {gradeOf, type JudgedChoice, mistakesIn} from '../../engine/board/review.js';
import {pointsOf} from '../../engine/games/games.js';
import {sum} from '../../engine/lists.js';
import type {CardResult} from '../../engine/results.js';
import {PAR_MEANS} from '../../text/board/board.js';
import {goldText, luckWords, parVerdict, wonGold} from '../../text/board/result.js';
import {choiceHeading, choiceWords} from '../../text/board/review.js';
import {standingOf} from '../../text/results.js';
import {points} from '../../text/words.js';
import {Figure} from '../components/basics.js';
import type {SpareMessage} from '../components/messages.js';
import {TONES} from '../palette.js';
import {GRADE_MARKS} from './card-figures.js';

export function Skill({result}: {readonly result: CardResult}): ReactNode {
  return (
    <Figure label={`Skill ${result.review.skill}%`} tone="strong">
      {wonGold(result) ? (
        <Text {...TONES.prize}>{` ${goldText(result)} `}</Text>
      ) : (
        <Text {...TONES.quiet}>{goldText(result)}</Text>
      )}
    </Figure>
  );
}

/** Sums a card up, with what matters most first, because a short window drops the last. */
export function summaryMessages(result: CardResult, player: string): SpareMessage[] {
  const {card, review} = result;
  const standing = standingOf(result, player);
  const mistakes = mistakesIn(review).length;
  return [
    {text: parVerdict(review), tone: 'strong'},
    ...(standing ? [{text: standing}] : []),
    {text: luckWords(review).join('\n'), isApart: true},
    {text: `Your menu score gained ${points(sum(roundsOf(card).map(pointsOf)))}.`, tone: 'quiet'},
    {text: PAR_MEANS, tone: 'quiet'},
    {
      text: mistakes > 0 ? 'Press ↓ to see what was better.' : 'Every choice was the best one.',
      tone: 'remark',
      isApart: true,
    },
  ];
}

/** Unless they are whole, these leave out the heading and the verdict, which a small window shows in its frame. */
export function choiceMessages({review}: CardResult, choice: JudgedChoice, isWhole: boolean): SpareMessage[] {
  const {chosen, verdict, better, why} = choiceWords(review, choice);
  return [
    ...(isWhole ? [{text: `${choiceHeading(choice)}:`, tone: 'quiet'} as const] : []),
    {text: chosen, tone: 'strong'},
    ...(isWhole ? [{text: verdict, tone: GRADE_MARKS[gradeOf(choice.givenUp)][1]}] : []),
    {text: better, tone: 'heading', isApart: true},
    {text: why},
  ];
}
