import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Aim} from '../../engine/board/aim.js';
import type {Board} from '../../engine/board/board.js';
import type {Card, Landing} from '../../engine/board/card.js';
import {gameOf} from '../../engine/games/games.js';
import type {Answer} from '../../engine/questions.js';
import {AIM_RULES, bonusText, briefChanceText, chanceText, WALK_RULE} from '../../text/board/aim.js';
import {briefGoal, decisionWords, goalWords, landingText, RETRY_SPENT} from '../../text/board/board.js';
import type {Tone} from '../../text/layout/spans.js';
import {nameOf} from '../../text/words.js';
import {TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import {missLabel} from './labels.js';

// These components put the board into words at a table: what has just happened, and what the next choice would do.

/** Says what the card's last step came to. Before the first, it gives the goal. */
export function LastStep({card, isBrief}: {card: Card; isBrief: boolean}): ReactNode {
  const [step, turn] = [card.steps.at(-1), card.turns.at(-1)];
  if (card.miss)
    return <Text {...TONES.bad}>A miss! You would land on {missLabel(card.board, card.miss).text}.</Text>;
  if (step === 'retry') return <Text bold>{RETRY_SPENT}</Text>;
  if (!turn) return <Text bold>{isBrief ? briefGoal(card) : goalWords(card).join('\n')}</Text>;
  return <Text {...TONES[toneOf(turn)]}>{` ${landingText(card, turn)} `}</Text>;
}

function toneOf({kind, gain, bonus}: Landing): Tone {
  if (bonus > 0) return 'gilded';
  if (gain < 0) return 'bad';
  return gain > 0 && kind !== 'miss' ? 'prize' : 'strong';
}

interface AimProps {
  readonly board: Board;
  readonly aim: Aim;
  /** The words take two rows and not three. */
  readonly isBrief: boolean;
}

export function AimWords({board, aim, isBrief}: AimProps): ReactNode {
  return (
    <Stack alignItems="center">
      <Text bold>{(isBrief ? briefChanceText : chanceText)(board, aim)}</Text>
      {!isBrief && <Text>{aim.target ? (bonusText(aim) ?? ' ') : WALK_RULE}</Text>}
      <Text dimColor>{AIM_RULES[gameOf(aim.bet)]}</Text>
    </Stack>
  );
}

interface MissProps {
  readonly card: Card;
  readonly miss: Landing;
  readonly chosen: Answer | undefined;
}

export function KeepOrRetry({card, miss, chosen}: MissProps): ReactNode {
  const words = decisionWords(card, miss);
  return (
    <Box flexShrink={0}>
      {(['keep', 'retry'] as const).map((decision) => (
        <Stack key={decision} flexGrow={1} flexBasis={0} alignItems="center">
          <Option label={nameOf(decision)} isChosen={decision === chosen} />
          {words[decision].map((text) => (
            <Text key={text} dimColor={decision !== chosen}>
              {text}
            </Text>
          ))}
        </Stack>
      ))}
    </Box>
  );
}
