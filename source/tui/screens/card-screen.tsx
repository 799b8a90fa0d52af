import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {cardPoints, isPractice, nextGame, nextSlot, pointsAheadOfPar} from '../../engine/games/card.js';
import {pointsOf} from '../../engine/games/games.js';
import {cardTitle, isUnspentEarly, nextRoundText} from '../../text/games/card.js';
import {story} from '../../text/games/rounds.js';
import {earlyWarning} from '../../text/stats/boards.js';
import {points} from '../../text/words.js';
import {TONES} from '../colours.js';
import {Stage} from '../components/basics.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {Scorecard, ScoreStrip} from '../components/scorecard.js';
import {GameTable, tableOf} from '../games/tables.js';
import {tableView} from './table-screen.js';

/**
 * A round stays on the table for a moment after it lands. Then the next game is shown, with the last round in
 * words under it.
 */
export function CardScreen(props: ScreenProps<'card'>): ReactNode {
  const {screen, game, layout} = props;
  const {card} = screen;
  const {reveal} = game;
  const slot = nextSlot(card);
  const slots = card.slots.with(slot, reveal?.frame === undefined ? reveal?.round : undefined);
  const last = reveal ? undefined : slots[slot - 1];
  const recap = last && (layout.hasPanel ? story(last) : tableOf(last.kind).brief(last));
  const total = cardPoints(slots);
  return (
    <QuestionScreen
      {...props}
      title={cardTitle(card)}
      panel={<Scorecard slots={slots} isPractice={isPractice(card)} gap={layout.gap} />}
      status={`${total} vs par ${total - pointsAheadOfPar(slots)}`}
      lastingMessage={
        isUnspentEarly(card) && !reveal ? {text: earlyWarning(card.code), tone: 'bad'} : undefined
      }
      messages={last ? [{text: `Round ${slot}: ${recap}, ${points(pointsOf(last))}`, tone: 'quiet'}] : []}
    >
      <Stage>
        <Box justifyContent="center">
          {layout.hasPanel ? (
            <Text {...TONES.heading}>{nextRoundText(card)}</Text>
          ) : (
            <ScoreStrip slots={slots} />
          )}
        </Box>
        <GameTable game={nextGame(card)} round={reveal?.round} {...tableView(props)} />
      </Stage>
    </QuestionScreen>
  );
}
