import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {TURNS} from '../../engine/board/position.js';
import {type CardReview, costliestTurn} from '../../engine/board/review.js';
import {range} from '../../engine/lists.js';
import {KEY} from '../../terminal/keys.js';
import {cardTitle} from '../../text/board/card.js';
import {nameOf} from '../../text/words.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Binding} from '../hooks/use-bindings.js';
import {CardResultView, isTriumph, NarrowCardResultView} from '../results/card-result.js';

/** The whole route comes first, and then each turn in order, starting at the one that gave up most. */
function pagesOf(review: CardReview): (number | undefined)[] {
  const first = costliestTurn(review) ?? 0;
  return [undefined, ...range(first, first + TURNS - 1).map((turn) => turn % TURNS)];
}

export function CardResultScreen(props: ScreenProps<'card-result'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {attempt} = screen.card;
  const pages = pagesOf(screen.review);
  const [page, setPage] = useState(0);
  const turn = pages[page];
  const backwards: string[] = [KEY.up, KEY.shiftTab, 'k'];
  const turnPage: Binding = {
    keys: [KEY.up, KEY.down, KEY.tab, KEY.shiftTab, ...(answering.isTyping ? [] : ['j', 'k'])],
    onPress: (key) => setPage((page + (backwards.includes(key) ? pages.length - 1 : 1)) % pages.length),
    hint: {keys: '↑↓', does: 'turns'},
  };
  const options = answering.question.choices.map(({value}) => ({
    value,
    label: value === 'next' ? 'Next card' : nameOf(value),
  }));
  const View = layout.size === 'small' ? NarrowCardResultView : CardResultView;
  const title = attempt ? cardTitle(attempt) : 'Your card';
  return (
    <QuestionScreen
      {...props}
      title={turn === undefined ? title : `Turn ${turn + 1} of ${TURNS}`}
      hasBrightBorder={isTriumph(screen)}
      keys={[turnPage]}
    >
      <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
        <View
          result={screen}
          turn={turn}
          player={game.state.name}
          total={game.state.total}
          layout={layout}
          isAnimated={game.isAnimated}
        />
      </Box>
      <OptionRow options={options} chosen={answering.chosen} gap={layout.size === 'small' ? 2 : 4} />
    </QuestionScreen>
  );
}
