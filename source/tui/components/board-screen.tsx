import type {ComponentProps, ReactNode} from 'react';
import {pointsOf} from '../../engine/games/games.js';
import {cardInPlay} from '../../engine/state.js';
import {QuestionScreen} from './question.js';
import {ScorePanel, type ScoreProps, ScoreStrip, turnText} from './score-panel.js';

/**
 * Lays out a question whose answer moves the peg. The board stands beside it, or under it in a narrow window. A
 * screen that passes a `panel` shows that in the board's place.
 */
export function BoardScreen({panel, children, ...props}: ComponentProps<typeof QuestionScreen>): ReactNode {
  const {game, answering, layout} = props;
  const {state, reveal} = game;
  const landed = reveal?.frame === undefined ? reveal?.round : undefined;
  const score: ScoreProps = {
    total: state.total + (landed ? pointsOf(landed) : 0),
    card: reveal?.card ?? cardInPlay(state),
    best: state.bestCard,
    bet: reveal?.card ? undefined : answering.bet,
    peg: reveal?.peg,
    size: layout.board,
  };
  return (
    <QuestionScreen
      {...props}
      panel={panel || <ScorePanel {...score} gap={layout.gap} />}
      status={turnText(score.card)}
    >
      {children}
      {!layout.hasPanel && <ScoreStrip {...score} />}
    </QuestionScreen>
  );
}
