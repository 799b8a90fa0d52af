import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Card} from '../../engine/board/card.js';
import {boardTitle} from '../../text/board/card.js';
import {Gap, Stack} from '../components/basics.js';
import {QuestionScreen, type ViewProps} from '../components/question.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {Message} from '../hooks/use-game.js';
import {TONES} from '../palette.js';
import {Board, boardLayout} from './board.js';
import {StarsAgainstPar} from './card-figures.js';
import type {Label} from './labels.js';

interface Props extends ViewProps {
  readonly card: Card;
  readonly stars: number;
  /** One row, which stands under the bar of par. */
  readonly underBar: ReactNode;
  readonly labels: readonly Label[];
  /** It stands under the board, or over it if there is no row to spare. */
  readonly caption: string | undefined;
  readonly lastingMessage?: Message;
  readonly keys: readonly Binding[];
  /** They fill the rest of the column. */
  readonly children: ReactNode;
}

/** Lays out a card, in play or finished, as a column that begins with its stars, and the whole board beside that. */
export function BesideBoard({card, stars, underBar, labels, caption, children, ...props}: Props): ReactNode {
  const {layout} = props;
  const {size, columnWidth, figureWidth, noticeWidth, hasCaption} = boardLayout(layout);
  return (
    <QuestionScreen
      {...props}
      title={boardTitle(card)}
      status={hasCaption ? undefined : caption}
      noticeWidth={noticeWidth}
      panel={
        <Stack alignItems="center">
          <Board marks={card.board} labels={labels} size={size} isFilled={layout.isFilled} />
          {hasCaption && <Text {...TONES.quiet}>{caption}</Text>}
        </Stack>
      }
    >
      <Box
        flexDirection="column"
        width={columnWidth}
        flexGrow={1}
        flexBasis={0}
        justifyContent="space-between"
      >
        <Gap rows={hasCaption ? 1 : 0} />
        <StarsAgainstPar stars={stars} par={card.par} width={figureWidth} look={layout}>
          {underBar}
        </StarsAgainstPar>
        <Gap />
        {children}
      </Box>
    </QuestionScreen>
  );
}
