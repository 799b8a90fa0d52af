import {Box} from 'ink';
import type {ReactNode} from 'react';
import {adviceOn} from '../../engine/board/advice.js';
import {type JudgedChoice, mistakesIn} from '../../engine/board/review.js';
import {listedIn} from '../../engine/input/answers.js';
import type {Answer} from '../../engine/questions.js';
import {KEY} from '../../terminal/keys.js';
import {retriesText} from '../../text/board/board.js';
import {cardScore, cardTitle} from '../../text/board/card.js';
import {wonGold} from '../../text/board/result.js';
import {briefVerdict} from '../../text/board/review.js';
import {nameOf} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {BesideBoard} from '../board/beside-board.js';
import {Board, boardLayout, smallBoardSize} from '../board/board.js';
import {TurnRow} from '../board/card-figures.js';
import {type Label, reviewLabels, routeLabels} from '../board/labels.js';
import {choiceMessages, Skill, summaryMessages} from '../board/result-words.js';
import {Gap} from '../components/basics.js';
import {Felt} from '../components/felt.js';
import {SpareMessages} from '../components/messages.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Binding} from '../hooks/use-bindings.js';
import {stepsFor, turningKeys} from '../input/game-keys.js';
import {PALETTE} from '../palette.js';

type Props = ScreenProps<'card-result'>;

interface PageProps extends Props {
  /** The first page has no choice, and sums the card up. */
  readonly choice: JudgedChoice | undefined;
  readonly labels: readonly Label[];
  readonly keys: readonly Binding[];
  readonly options: ReactNode;
}

/** A finished card: its result, and then a page for each mistake. */
export function CardResultScreen(props: Props): ReactNode {
  const {screen, answering, bookmark, layout} = props;
  const {review} = screen;
  const pages = [undefined, ...mistakesIn(review)];
  const page = bookmark.place ?? 0;
  const choice = pages[page];
  const turnPage: Binding = {
    keys: turningKeys(answering),
    onPress: (key) => bookmark.setPlace((page + stepsFor(key) + pages.length) % pages.length),
    hint: pages.length > 1 ? {keys: '↑↓', does: 'review'} : undefined,
  };
  const options = listedIn<Answer>(answering.question).map(({value}) => ({
    value,
    label: value === 'next' ? 'Next board' : nameOf(value),
  }));
  const Page = layout.hasPanel ? WholePage : SmallPage;
  return (
    <Page
      {...props}
      choice={choice}
      labels={choice ? reviewLabels(choice, adviceOn(review.solution, choice)) : routeLabels(review.turns)}
      keys={[turnPage]}
      options={<OptionRow options={options} chosen={answering.chosen} />}
    />
  );
}

function WholePage(props: PageProps): ReactNode {
  const {screen, game, layout, choice, options} = props;
  const {card, review} = screen;
  const {columnWidth, figureWidth} = boardLayout(layout);
  const colourKey = layout.isFilled ? 'Blue is what you did. Pink is better.' : undefined;
  return (
    <BesideBoard
      {...props}
      card={card}
      stars={review.stars}
      underBar={<Skill result={screen} />}
      caption={choice ? colourKey : 'Where each turn ended'}
    >
      {!choice && wonGold(screen) ? (
        <Felt
          width={figureWidth}
          rows={layout.size === 'large' ? 7 : 3}
          look={layout}
          celebrates={game.isAnimated && review}
        >
          <BigText
            text="GOLD"
            colour={PALETTE.gold}
            look={{...layout, size: layout.size === 'large' ? 'medium' : 'small'}}
          />
        </Felt>
      ) : (
        <>
          <TurnRow turns={review.turns} current={choice?.position.turn} width={columnWidth} />
          <Gap />
        </>
      )}
      <SpareMessages
        messages={choice ? choiceMessages(screen, choice, true) : summaryMessages(screen, game.state.name)}
        width={columnWidth - 1}
      />
      {options}
    </BesideBoard>
  );
}

/** Advice looks no further than this many rows of the board. */
const ADVICE_ROWS = 5;
/** From this many rows, a small window has room for whole squares. */
const FEWEST_ROWS_FOR_SQUARES = 22;

function SmallPage(props: PageProps): ReactNode {
  const {screen, game, answering, bookmark, layout, choice, labels, keys, options} = props;
  const {card, review} = screen;
  // A page of the review has no room for the options, so the keys that act on them lead back to them.
  const backToOptions: Binding = {
    keys: [KEY.enter, KEY.left, KEY.right],
    onPress(key) {
      bookmark.setPlace(0);
      if (key !== KEY.enter) answering.moveBy(stepsFor(key));
    },
    hint: {keys: 'Enter', does: 'result'},
  };
  const squareRows = layout.rows >= FEWEST_ROWS_FOR_SQUARES ? 2 : 1;
  return (
    <QuestionScreen
      {...props}
      title={
        choice
          ? `Turn ${choice.position.turn + 1} • ${retriesText(choice.position.retries)}`
          : cardTitle(card.attempt)
      }
      status={choice ? briefVerdict(choice) : cardScore(review)}
      keys={choice && !answering.isTyping ? [...keys, backToOptions] : keys}
    >
      {choice ? (
        <Box justifyContent="center" marginX={-layout.margin} flexShrink={0}>
          <Board
            marks={card.board}
            labels={labels}
            from={choice.position.square}
            size={smallBoardSize(ADVICE_ROWS * squareRows, squareRows)}
            isFilled={layout.isFilled}
          />
        </Box>
      ) : (
        <Skill result={screen} />
      )}
      <SpareMessages
        messages={choice ? choiceMessages(screen, choice, false) : summaryMessages(screen, game.state.name)}
        width={layout.width}
      />
      {!choice && options}
    </QuestionScreen>
  );
}
