import type {ReactNode} from 'react';
import {RUNGS} from '../../engine/duels/duel.js';
import {type Asks, listedIn} from '../../engine/input/answers.js';
import {menuQuestion} from '../../engine/questions.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress} from '../../text/cards.js';
import {starOf, strangerProgress, streakText} from '../../text/progress.js';
import {ABOUT, type Listed} from '../../text/prompts.js';
import {nameOf, points} from '../../text/words.js';
import {Banner} from '../components/banner.js';
import {Stack} from '../components/basics.js';
import {Menu, type MenuItem, steering} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import type {Message} from '../hooks/use-game.js';

const WIDTH_FOR_BLURBS = 49;

export function menuItems(question: Asks<string, Listed>, width: number): MenuItem<Listed>[] {
  return listedIn(question).map(({value, number = ' '}) => ({
    value,
    label: `${number} ${nameOf(value)}`,
    note: width >= WIDTH_FOR_BLURBS ? ABOUT[value].blurb : undefined,
  }));
}

export function detailOf({choices}: Asks<string, Listed>, chosen: unknown): Message[] {
  return choices
    .filter(({value}) => value === chosen)
    .map(({value}) => ({text: ABOUT[value].detail, tone: 'quiet'}));
}

/** What there is to say of an entry today, which takes the place of its blurb. */
function newsOf({card, stranger, waiting, rungsBeaten}: Day): Partial<Record<Listed, string>> {
  const today = (progress: string): string => (progress === 'new' ? '● new today' : progress);
  return {
    ladder: rungsBeaten > 0 ? `${rungsBeaten} of ${RUNGS.length} beaten` : undefined,
    stranger: today(strangerProgress(stranger)) + starOf(stranger.result),
    daily: today(cardProgress(card)),
    waiting: waiting && cardProgress(waiting),
  };
}

export function MenuScreen(props: ScreenProps<'menu'>): ReactNode {
  const {game, answering, layout} = props;
  const {score} = game.state;
  const {day} = props.screen;
  const question = menuQuestion(day);
  const news = day ? newsOf(day) : {};
  const items = menuItems(question, layout.stageWidth).map((item) =>
    news[item.value] ? {...item, note: news[item.value], isNews: true} : item,
  );
  const summary = [...(day?.streak ? [streakText(day.streak)] : []), points(score.total)].join(' • ');
  return (
    <QuestionScreen
      {...props}
      title="GAME ROOM"
      panel={<ScorePanel score={score} day={day} />}
      summary={summary}
      remarks={detailOf(question, answering.chosen)}
    >
      {layout.hasBanner && (
        <Stack paddingTop={layout.gap} paddingBottom={1}>
          <Banner width={layout.stageWidth} isAscii={layout.isAscii} />
        </Stack>
      )}
      <Menu items={items} {...steering(answering)} />
    </QuestionScreen>
  );
}
