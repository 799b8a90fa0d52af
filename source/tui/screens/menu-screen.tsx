import {Box} from 'ink';
import type {ReactNode} from 'react';
import {RUNGS} from '../../engine/duels/duel.js';
import {type Asks, listedIn} from '../../engine/input/answers.js';
import {menuQuestion} from '../../engine/questions.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress} from '../../text/cards.js';
import {strangerProgress, streakText} from '../../text/progress.js';
import {ABOUT, type Listed} from '../../text/prompts.js';
import {type Line, line} from '../../text/spans.js';
import {nameOf, points} from '../../text/words.js';
import {Banner, bannerRows} from '../components/banner.js';
import {Menu, type MenuItem, steering} from '../components/menu.js';
import {QuestionScreen, stageFor, type ViewProps} from '../components/question.js';
import {scorePanel} from '../components/score-panel.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Layout} from '../layout.js';

export const LABEL_WIDTH = 16;
const WIDTH_FOR_BLURBS = 49;

export function menuItems(question: Asks<string, Listed>, {stageWidth}: Layout): MenuItem<Listed>[] {
  return listedIn(question).map(({value, number = ' '}) => ({
    value,
    label: `${number} ${nameOf(value)}`,
    note: stageWidth >= WIDTH_FOR_BLURBS ? ABOUT[value].blurb : undefined,
  }));
}

export function detailOf({choices}: Asks<string, Listed>, {chosen}: Answering): Line[] {
  return choices.filter(({value}) => value === chosen).map(({value}) => line(ABOUT[value].detail, 'quiet'));
}

/** The panel tells the day too, so beside it a row keeps its blurb until there is something new to say. */
function newsOf(
  {card, stranger, waiting, rungsBeaten}: Day,
  {hasPanel}: Layout,
): Partial<Record<Listed, string>> {
  const [daily, ladder] = [cardProgress(card), strangerProgress(stranger)];
  const climbed = rungsBeaten > 0 ? `${rungsBeaten} of ${RUNGS.length} beaten` : undefined;
  return {
    daily: hasPanel && daily === 'new' ? undefined : `today: ${daily}`,
    ladder: hasPanel ? climbed : `Stranger: ${ladder}`,
    waiting: waiting && `${hasPanel ? "yesterday's, " : ''}${cardProgress(waiting)}`,
  };
}

export function MenuScreen(props: ViewProps): ReactNode {
  const {game, answering, layout} = props;
  const {day, score} = game.state;
  const question = menuQuestion(day?.waiting !== undefined);
  const news = day ? newsOf(day, layout) : {};
  const items = menuItems(question, layout).map((item) =>
    news[item.value] ? {...item, note: news[item.value], isNews: true} : item,
  );

  const withBanner = bannerRows(layout) + 1 + items.length;
  const spare = layout.stageRows - 1 - withBanner;
  const topGap = spare > 2 ? 1 : 0;
  const stage = stageFor(
    props,
    spare > 0 ? withBanner + topGap : items.length,
    detailOf(question, answering),
  );
  const summary = [...(day?.streak ? [streakText(day.streak)] : []), points(score.total)].join(' • ');
  return (
    <QuestionScreen
      {...props}
      title="GAME ROOM"
      status={layout.hasPanel ? undefined : summary}
      panel={scorePanel(game.state)}
      stage={stage}
    >
      {spare > 0 && (
        <Box flexDirection="column" marginTop={topGap} marginBottom={1}>
          <Banner layout={layout} />
        </Box>
      )}
      <Menu items={items} labelWidth={LABEL_WIDTH} rows={stage.rows} {...steering(answering)} />
    </QuestionScreen>
  );
}
