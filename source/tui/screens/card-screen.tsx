import type {ReactNode} from 'react';
import {cardPoints, nextGame, nextSlot, overPar} from '../../engine/cards/card.js';
import {pointsOf} from '../../engine/games/games.js';
import {cardTitle, nextRoundText} from '../../text/cards.js';
import {story} from '../../text/rounds.js';
import {centred, line} from '../../text/spans.js';
import {points} from '../../text/words.js';
import {Lines} from '../components/lines.js';
import {QuestionScreen, type ScreenProps, stageFor} from '../components/question.js';
import {scorecard, scoreStrip} from '../components/scorecard.js';
import {GameTable, tableOf} from '../games/tables.js';

/** A round lingers after it lands. Then the next game is set out, and the last is told in words. */
export function CardScreen(props: ScreenProps<'card'>): ReactNode {
  const {screen, game, answering, layout, isAnimated} = props;
  const {reveal} = game;
  const slot = nextSlot(screen.card);
  const landed = reveal?.frame === undefined ? reveal?.round : undefined;
  const card = {...screen.card, slots: screen.card.slots.with(slot, landed)};
  const last = reveal ? undefined : card.slots[slot - 1];
  const recap =
    last &&
    `Round ${slot}: ${layout.isCompact ? tableOf(last.kind).brief(last) : story(last)}, ${points(pointsOf(last))}`;
  const total = cardPoints(card.slots);
  return (
    <QuestionScreen
      {...props}
      title={cardTitle(card)}
      status={layout.hasPanel ? undefined : `${total} vs par ${total - overPar(card.slots)}`}
      panel={scorecard(card, layout)}
      stage={stageFor(props, layout.sceneRows + layout.pickerRows + 1, recap ? [line(recap, 'quiet')] : [])}
    >
      <Lines
        lines={centred(
          [layout.hasPanel ? line(nextRoundText(screen.card), 'heading') : scoreStrip(card)],
          layout.stageWidth,
        )}
      />
      <GameTable
        game={nextGame(screen.card)}
        round={reveal?.round}
        frame={reveal?.frame}
        picking={answering}
        layout={layout}
        isAnimated={isAnimated}
      />
    </QuestionScreen>
  );
}
