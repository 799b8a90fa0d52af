import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {DUEL_RULES, MENU, OPPONENT} from '../../engine/questions.js';
import {type Line, line} from '../../text/page.js';
import {ABOUT, DUEL_QUESTIONS} from '../../text/prompts.js';
import {nameOf} from '../../text/words.js';
import {Banner, bannerRows} from '../components/banner.js';
import {Menu} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {Showdown} from '../games/hands.js';

type Props<Question> = ScreenProps & {readonly question: Question};
type Common = ScreenProps & {readonly panel: ReactNode; readonly remarks: readonly Line[]};

function common({
  game,
  answering,
  layout,
  question,
}: Props<typeof MENU | typeof DUEL_RULES | typeof OPPONENT>): Common {
  const chosen = question.choices.find(({value}) => value === answering.chosen);
  return {
    game,
    answering,
    layout,
    panel: <ScorePanel score={game.state.score} layout={layout} />,
    remarks: chosen ? [line(ABOUT[chosen.value].detail, 'quiet')] : [],
  };
}

export function MenuScreen(props: Props<typeof MENU>): ReactNode {
  const {question, answering, layout} = props;
  const withBanner = bannerRows(layout) + question.choices.length + 2;
  const hasBanner = layout.stageRows >= withBanner + 3;
  return (
    <QuestionScreen
      {...common(props)}
      title="GAME ROOM"
      rows={hasBanner ? withBanner - 1 : question.choices.length}
    >
      {hasBanner && (
        <Box flexDirection="column" marginBottom={1}>
          <Banner layout={layout} />
        </Box>
      )}
      <Menu choices={question.choices} answering={answering} width={layout.stageWidth} />
    </QuestionScreen>
  );
}

export function DuelSetupScreen(props: Props<typeof DUEL_RULES | typeof OPPONENT>): ReactNode {
  const {question, answering, layout} = props;
  const {screen} = props.game.state;
  const title = screen.kind === 'opponent' ? `${nameOf('duel')} • ${nameOf(screen.rules)}` : nameOf('duel');
  return (
    <QuestionScreen {...common(props)} title={title} rows={layout.sceneRows + 4}>
      <Showdown rules="rps" thrown={undefined} frame={undefined} layout={layout} />
      <Text bold>{DUEL_QUESTIONS[question.kind]}</Text>
      <Menu choices={question.choices} answering={answering} width={layout.stageWidth} />
    </QuestionScreen>
  );
}
