import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {cardPoints, nextGame, overPar} from '../../engine/cards/card.js';
import type {Screen} from '../../engine/state.js';
import {againstPar, cardLine, cardTitle, cardVerdict, nextRoundText} from '../../text/cards.js';
import {line} from '../../text/page.js';
import {truncate} from '../../text/width.js';
import {points} from '../../text/words.js';
import {TONES} from '../colours.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {Scorecard, ScoreStrip} from '../components/scorecard.js';
import {Scene, tableOf} from '../games/tables.js';

/** The last round stays on the table while the next is asked for, so a card needs no key but the answers. */
export function CardScreen({
  screen,
  ...props
}: ScreenProps & {readonly screen: Screen & {kind: 'card'}}): ReactNode {
  const {game, answering, layout} = props;
  const {card, last} = screen;
  const next = nextGame(card);
  const {Picker} = tableOf(next ?? 'coin');
  const [beaten, ...standing] = next ? [] : cardVerdict(card, game.state.name);
  const result =
    cardLine(card).length <= layout.stageWidth
      ? cardLine(card)
      : `${points(cardPoints(card.slots))}, ${againstPar(card)}`;
  const headline = next ? nextRoundText(card) : result;
  const remarks = [
    ...(layout.hasPanel || !next ? [] : [line(headline, 'quiet')]),
    ...standing.map((text) => line(text)),
  ];
  const gap = layout.stageRows > layout.sceneRows + layout.pickerRows + 4 ? 1 : 0;
  return (
    <QuestionScreen
      {...props}
      title={cardTitle(card)}
      panel={<Scorecard card={card} layout={layout} />}
      summary={`${cardPoints(card.slots)} vs par ${cardPoints(card.slots) - overPar(card.slots)}`}
      remarks={remarks}
      rows={layout.sceneRows + layout.pickerRows + 1 + gap}
    >
      <Scene game={next ?? 'coin'} last={last} reveal={game.reveal} layout={layout} />
      <Box justifyContent="center" height={1} marginTop={gap}>
        {layout.hasPanel ? (
          <Text {...TONES.heading}>{truncate(headline, layout.stageWidth)}</Text>
        ) : (
          <ScoreStrip card={card} />
        )}
      </Box>
      {next ? (
        <Picker answering={answering} layout={layout} />
      ) : (
        <Box flexDirection="column" alignItems="center" gap={layout.gap}>
          {!layout.hasPanel && <Text {...TONES.heading}>{truncate(result, layout.stageWidth)}</Text>}
          <Text>{beaten}</Text>
          <OptionRow answering={answering} />
        </Box>
      )}
    </QuestionScreen>
  );
}
