import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {DUEL_RULES, OPPONENT} from '../../engine/questions.js';
import {DUEL_QUESTIONS} from '../../text/prompts.js';
import {nameOf} from '../../text/words.js';
import {Menu, steering} from '../components/menu.js';
import {QuestionScreen, type ScreenProps, stageFor} from '../components/question.js';
import {scorePanel} from '../components/score-panel.js';
import {Showdown} from '../games/hands.js';
import {detailOf, LABEL_WIDTH, menuItems} from './menu-screen.js';

export function DuelSetupScreen(props: ScreenProps<'duel-rules' | 'opponent'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const question = screen.kind === 'opponent' ? OPPONENT : DUEL_RULES;
  const {rules} = screen.choices;
  return (
    <QuestionScreen
      {...props}
      title={rules ? `${nameOf('duel')} • ${nameOf(rules)}` : nameOf('duel')}
      panel={scorePanel(game.state)}
      stage={stageFor(props, layout.sceneRows + 4 + layout.gap, detailOf(question, answering))}
    >
      <Showdown
        rules="rps"
        names={{player: game.state.name, rival: '?'}}
        verdict={() => []}
        round={undefined}
        frame={undefined}
        layout={layout}
      />
      <Box marginBottom={layout.gap}>
        <Text bold>{DUEL_QUESTIONS[screen.kind]}</Text>
      </Box>
      <Menu
        items={menuItems(question, layout)}
        labelWidth={LABEL_WIDTH}
        rows={question.choices.length}
        {...steering(answering)}
      />
    </QuestionScreen>
  );
}
