import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duel.js';
import {moveQuestion} from '../../engine/questions.js';
import {currentHabit} from '../../text/duels.js';
import {type Line, line} from '../../text/page.js';
import {nameOf} from '../../text/words.js';
import {DuelGist, DuelPanel, tallyInBrief} from '../duel-panel.js';
import {MovePicker} from '../pickers.js';
import {QuestionScreen, type ScreenProps} from '../question-screen.js';
import {sceneRows} from '../scene.js';
import {Showdown} from '../showdown.js';

export function DuelScreen({duel, ...screen}: ScreenProps & {readonly duel: Duel}): ReactNode {
  const {game, answering, layout} = screen;
  const {rules, opponent, tally, last} = duel;
  const thinking = game.rolling ? undefined : last?.thinking;
  const habit = currentHabit(duel);
  const remarks: Line[] = [
    ...(habit ? [line(habit)] : []),
    ...(thinking && layout.isCompact ? [line('The figures are what it expected.', 'quiet')] : []),
    ...(thinking ? [line(`Unsealed: ${thinking.sealed.opening}`, 'quiet')] : []),
  ];
  return (
    <QuestionScreen
      {...screen}
      title={layout.hasPanel ? `${nameOf(rules)} • ${nameOf(opponent)}` : nameOf(opponent)}
      panel={<DuelPanel duel={duel} thinking={thinking} layout={layout} />}
      summary={tallyInBrief(tally)}
      remarks={remarks}
      rows={sceneRows(layout) + (layout.isCompact ? 3 : 4)}
    >
      <Showdown rules={rules} thrown={last?.round} frame={game.rolling?.frame} layout={layout}>
        {layout.isCompact && <DuelGist duel={duel} thinking={thinking} />}
      </Showdown>
      {!layout.isCompact && <Box height={1} />}
      <MovePicker
        answering={answering}
        layout={layout}
        question={moveQuestion(rules)}
        forecast={layout.isCompact ? thinking?.forecast : undefined}
      />
    </QuestionScreen>
  );
}
