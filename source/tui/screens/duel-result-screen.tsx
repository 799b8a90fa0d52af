import type {ReactNode} from 'react';
import type {DuelResult} from '../../engine/results.js';
import {KEY} from '../../terminal/keys.js';
import {nameOf} from '../../text/words.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {sealKey} from '../duels/throw-keys.js';
import type {Binding} from '../hooks/use-bindings.js';
import {SCROLL_GUTTER, useScroll} from '../hooks/use-scroll.js';
import {DuelResultView} from '../results/duel-result.js';
import {duelTitle} from './duel-screen.js';

type Props = ScreenProps<'duel-result'>;

/** Shows the end of a match: a big score, what there is to learn from it, and what to do next. */
export function DuelResultScreen(props: Props): ReactNode {
  const {screen, bookmark} = props;
  const isDetailed = bookmark.place === 1;
  const turnPage: Binding = {
    keys: [KEY.tab],
    onPress: () => bookmark.setPlace(isDetailed ? 0 : 1),
    hint: {keys: 'Tab', does: isDetailed ? 'summary' : 'details'},
  };
  const hasDetails = screen.house !== undefined;
  // The key makes each page open at its top, however far the other was scrolled.
  return (
    <ResultPage
      key={String(isDetailed)}
      {...props}
      isDetailed={isDetailed}
      keys={hasDetails ? [turnPage] : []}
    />
  );
}

function ResultPage({isDetailed, keys, ...props}: Props & {isDetailed: boolean; keys: Binding[]}): ReactNode {
  const {screen, game, answering, layout} = props;
  const {name, today} = game.state;
  const scroll = useScroll(
    <DuelResultView
      result={screen}
      player={name}
      isDetailed={isDetailed}
      width={layout.width - SCROLL_GUTTER}
      look={layout}
      isAnimated={game.isAnimated}
    />,
    {hasField: true},
  );

  const options = answering.question.choices.map(({value}) => ({
    value,
    label: value === 'next' ? nextLabel(screen, layout.hasPanel) : nameOf(value),
  }));
  const duelKeys = answering.isTyping ? [] : sealKey(screen.duel, game);
  return (
    <QuestionScreen
      {...props}
      title={duelTitle(screen.duel, today)}
      keys={[...keys, ...scroll.keys, ...duelKeys]}
    >
      {scroll.view}
      <OptionRow options={options} chosen={answering.chosen} gap={layout.gap} />
    </QuestionScreen>
  );
}

/** The end of the Ladder has four options, and a small window has no room for the longer label among them. */
function nextLabel({duel, next, isFinale}: DuelResult, isRoomy: boolean): string {
  if (duel.stranger || (isFinale && !isRoomy)) return 'Next Stranger';
  return `Next: ${nameOf(next ?? 'stranger')}`;
}
