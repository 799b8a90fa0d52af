import type {ReactNode} from 'react';
import type {DuelEnding} from '../../engine/results.js';
import {cardTitle} from '../../text/games/card.js';
import {dayText} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {Stack} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {sealKey} from '../duels/throw-keys.js';
import {useScroll} from '../hooks/use-scroll.js';
import {Result} from '../results/result.js';
import {duelTitle} from './duel-screen.js';

/** The end of a card or a match: a big score, what there is to learn from it, and what to do next. */
export function ResultScreen(props: ScreenProps<'card-over' | 'duel-over'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {size, isAscii, gap} = layout;
  const {name} = game.state;
  const scroll = useScroll(
    <Stack gap={gap}>
      <Result ending={screen} player={name} size={size} isAscii={isAscii} isAnimated={game.isAnimated} />
    </Stack>,
    {hasField: true},
  );

  const next = screen.kind === 'duel-over' && nextOf(screen);
  const options = answering.question.choices.map(({value}) => ({
    value,
    label: value === 'next' && next ? `Next: ${next}` : nameOf(value),
  }));
  const duelKeys = screen.kind === 'duel-over' && !answering.isTyping ? sealKey(screen.duel, game) : [];
  return (
    <QuestionScreen
      {...props}
      title={screen.kind === 'card-over' ? cardTitle(screen.card) : duelTitle(screen.duel)}
      keys={[...scroll.keys, ...duelKeys]}
    >
      {scroll.view}
      <OptionRow options={options} chosen={answering.chosen} />
    </QuestionScreen>
  );
}

function nextOf({next, nextDate, today, isFinale}: DuelEnding): string | undefined {
  if (isFinale) return nameOf('stranger');
  return nextDate ? dayText(nextDate, today) : next && nameOf(next);
}
