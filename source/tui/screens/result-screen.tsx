import type {ReactNode} from 'react';
import {type Card, hasCode} from '../../engine/board/card.js';
import type {DuelResult} from '../../engine/results.js';
import {cardTitle} from '../../text/board/card.js';
import {dayText} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {sealKey} from '../duels/throw-keys.js';
import {SCROLL_GUTTER, useScroll} from '../hooks/use-scroll.js';
import {ResultView} from '../results/result.js';
import {duelTitle} from './duel-screen.js';

/** Shows the end of a card or a match: a big score, what there is to learn from it, and what to do next. */
export function ResultScreen(props: ScreenProps<'card-result' | 'duel-result'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {size, isAscii} = layout;
  const {name, today} = game.state;
  const scroll = useScroll(
    <ResultView
      result={screen}
      player={name}
      board={layout.board}
      width={layout.innerWidth - SCROLL_GUTTER}
      size={size}
      isAscii={isAscii}
      isAnimated={game.isAnimated}
    />,
    {hasField: true},
  );

  const next = screen.kind === 'duel-result' ? nextOf(screen, today) : 'board';
  const options = answering.question.choices.map(({value}) => ({
    value,
    label:
      value === 'next' && next ? `Next${screen.kind === 'duel-result' ? ':' : ''} ${next}` : nameOf(value),
  }));
  const duelKeys = screen.kind === 'duel-result' && !answering.isTyping ? sealKey(screen.duel, game) : [];
  return (
    <QuestionScreen
      {...props}
      title={screen.kind === 'card-result' ? cardResultTitle(screen.card) : duelTitle(screen.duel, today)}
      keys={[...scroll.keys, ...duelKeys]}
    >
      {scroll.view}
      <OptionRow options={options} chosen={answering.chosen} />
    </QuestionScreen>
  );
}

function nextOf({next, nextDate, isFinale}: DuelResult, today: string): string | undefined {
  if (isFinale) return nameOf('stranger');
  return nextDate ? dayText(nextDate, today) : next && nameOf(next);
}

function cardResultTitle(card: Card): string {
  return hasCode(card) ? cardTitle(card) : 'Your card';
}
