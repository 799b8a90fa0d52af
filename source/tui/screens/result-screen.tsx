import {Box} from 'ink';
import type {ReactNode} from 'react';
import {nextRung, resultsFor} from '../../engine/duels/saved-matches.js';
import {cardTitle} from '../../text/cards.js';
import {nameOf} from '../../text/words.js';
import {useTwinkle} from '../art/sparkles.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps, stageFor} from '../components/question.js';
import {isTriumph, resultLines} from '../components/result.js';
import {SCROLL_GUTTER, useScroll} from '../components/scroll.js';
import {SPARE_DIGITS, sealKey} from '../duels/throw-keys.js';
import {optional} from '../hooks/use-bindings.js';
import {duelTitle} from './duel-screen.js';

/** The end of a card or a match: a big score, what there is to learn from it, and what to do next. */
export function ResultScreen(props: ScreenProps<'card-over' | 'duel-over'>): ReactNode {
  const {screen, game, answering, layout, isAnimated} = props;
  const {name} = game.state;
  const twinkle = useTwinkle(isTriumph(screen) && screen, isAnimated);
  const stage = stageFor(props, layout.stageRows - 1, [], layout.pageWidth);
  const lines = resultLines(screen, name, {layout, width: layout.pageWidth - SCROLL_GUTTER, twinkle});
  const scroll = useScroll(lines, stage.rows - 1, {hasField: true});

  const next = screen.kind === 'duel-over' && nextRung(screen.duel, resultsFor(screen.results, name));
  const values = answering.question.choices.map(({value}) => value);
  const labels = values.map((value) => (value === 'next' && next ? `Next: ${nameOf(next)}` : nameOf(value)));
  const duelKeys =
    screen.kind === 'duel-over' && !answering.isTyping
      ? [SPARE_DIGITS, ...sealKey(screen.duel, props).map(optional)]
      : [];
  return (
    <QuestionScreen
      {...props}
      title={screen.kind === 'card-over' ? cardTitle(screen.card) : duelTitle(screen.duel)}
      stage={stage}
      keys={[...scroll.keys, ...duelKeys]}
    >
      {scroll.view}
      <Box justifyContent="center">
        <OptionRow
          labels={labels}
          chosen={answering.question.choices.findIndex(({value}) => value === answering.chosen)}
        />
      </Box>
    </QuestionScreen>
  );
}
