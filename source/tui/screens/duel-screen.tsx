import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import {currentHabit} from '../../text/duels.js';
import {type Line, line} from '../../text/page.js';
import {nameOf} from '../../text/words.js';
import {DuelGist, DuelPanel, tallyInBrief} from '../components/duel-panel.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {MovePicker, Showdown} from '../games/hands.js';

export function DuelScreen({duel, ...props}: ScreenProps & {readonly duel: Duel}): ReactNode {
  const {game, answering, layout} = props;
  const {rules, opponent, tally, last} = duel;
  const thinking = game.reveal ? undefined : last?.thinking;
  const habit = currentHabit(duel);
  const remarks: Line[] = [
    ...(habit ? [line(habit)] : []),
    ...(thinking && layout.isCompact ? [line('The figures are what it expected.', 'quiet')] : []),
    ...(thinking ? [line(`Unsealed: ${thinking.sealed.opening}`, 'quiet')] : []),
  ];
  return (
    <QuestionScreen
      {...props}
      title={layout.hasPanel ? `${nameOf(rules)} • ${nameOf(opponent)}` : nameOf(opponent)}
      panel={<DuelPanel duel={duel} thinking={thinking} layout={layout} />}
      summary={tallyInBrief(tally)}
      remarks={remarks}
      rows={layout.sceneRows + 3 + layout.gap}
    >
      <Showdown rules={rules} thrown={last?.round} frame={game.reveal?.frame} layout={layout}>
        {layout.isCompact && <DuelGist duel={duel} thinking={thinking} />}
      </Showdown>
      <Box height={layout.gap} />
      <MovePicker
        answering={answering}
        layout={layout}
        rules={rules}
        forecast={layout.isCompact ? thinking?.forecast : undefined}
      />
    </QuestionScreen>
  );
}
