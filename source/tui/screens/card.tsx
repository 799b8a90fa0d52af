import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {cardPoints, nextGame, overPar} from '../../engine/card.js';
import type {Place} from '../../engine/state.js';
import {againstPar, cardLine, cardTitle, cardVerdict, nextRoundText} from '../../text/cards.js';
import {line} from '../../text/page.js';
import {truncate} from '../../text/width.js';
import {points} from '../../text/words.js';
import {OptionRow, Picker, pickerRows} from '../pickers.js';
import {QuestionScreen, type ScreenProps} from '../question-screen.js';
import {Scene, sceneRows} from '../scene.js';
import {Scorecard, ScoreStrip} from '../scorecard.js';
import {TONES} from '../tones.js';

/** The last round stays on the table while the next is asked for, so a card needs no key but the answers. */
export function CardScreen({
  place,
  ...screen
}: ScreenProps & {readonly place: Place & {at: 'card'}}): ReactNode {
  const {game, answering, layout} = screen;
  const {card, last} = place;
  const next = nextGame(card);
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
  const gap = layout.stageRows > sceneRows(layout) + pickerRows(layout) + 4 ? 1 : 0;
  return (
    <QuestionScreen
      {...screen}
      title={cardTitle(card)}
      panel={<Scorecard card={card} layout={layout} />}
      summary={`${cardPoints(card.slots)} vs par ${cardPoints(card.slots) - overPar(card.slots)}`}
      remarks={remarks}
      rows={sceneRows(layout) + pickerRows(layout) + 1 + gap}
    >
      <Scene game={next ?? 'coin'} last={last} rolling={game.rolling} layout={layout} />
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
        <Box flexDirection="column" alignItems="center" gap={layout.isCompact ? 0 : 1}>
          {!layout.hasPanel && <Text {...TONES.heading}>{truncate(result, layout.stageWidth)}</Text>}
          <Text>{beaten}</Text>
          <OptionRow answering={answering} />
        </Box>
      )}
    </QuestionScreen>
  );
}
