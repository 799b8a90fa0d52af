import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Aim} from '../../engine/board/aim.js';
import type {Board} from '../../engine/board/board.js';
import type {Card, Landing} from '../../engine/board/card.js';
import {GAMES, type Game} from '../../engine/games/games.js';
import type {Answer} from '../../engine/questions.js';
import {decisionWords} from '../../text/board/board.js';
import {helpLines, TOOL_NAMES} from '../../text/board/help.js';
import {line} from '../../text/layout/spans.js';
import {nameOf} from '../../text/words.js';
import {Spans, Stack} from '../components/basics.js';
import {Option, OptionRow} from '../components/option-row.js';
import {TONES} from '../palette.js';
import {missText} from './square.js';

const TABS = GAMES.map((value) => ({value, label: TOOL_NAMES[value]}));

export function GameTabs({game}: {readonly game: Game}): ReactNode {
  return <OptionRow options={TABS} chosen={game} tone="quiet" />;
}

interface HelpProps {
  readonly board: Board;
  readonly aim: Aim | undefined;
  readonly rows: number;
  readonly isFilled: boolean;
}

export function AimHelp({board, aim, rows, isFilled}: HelpProps): ReactNode {
  const lines = aim ? helpLines(board, aim, (word) => line(missText(word, isFilled), 'miss')) : [];
  return (
    <Box height={rows} flexShrink={0}>
      <Spans lines={lines.slice(0, rows)} />
    </Box>
  );
}

interface MissProps {
  readonly card: Card;
  readonly miss: Landing;
  readonly chosen: Answer | undefined;
  /** Takes three rows and not four. */
  readonly isBrief?: boolean;
}

const DECISION_WIDTH = 8;

export function KeepOrRetry({card, miss, chosen, isBrief}: MissProps): ReactNode {
  const words = decisionWords(card, miss);
  return (
    <Stack>
      {(['keep', 'retry'] as const).map((decision) => (
        <Box key={decision}>
          <Box width={DECISION_WIDTH} flexShrink={0}>
            <Option label={nameOf(decision)} isChosen={decision === chosen} />
          </Box>
          <Text {...TONES[decision === chosen ? 'plain' : 'quiet']}>
            {isBrief && decision === 'retry' ? 'Spend a retry, and aim again.' : words[decision].join('\n')}
          </Text>
        </Box>
      ))}
    </Stack>
  );
}
