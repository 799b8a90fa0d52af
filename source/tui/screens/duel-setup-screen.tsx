import {Text} from 'ink';
import type {ReactNode} from 'react';
import {DUEL_RULES, OPPONENT} from '../../engine/questions.js';
import {DUEL_QUESTIONS} from '../../text/prompts.js';
import {nameOf} from '../../text/words.js';
import {Stack, Stage} from '../components/basics.js';
import {Menu, steering} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {Showdown} from '../games/hands.js';
import {detailOf, menuItems} from './menu-screen.js';

export function DuelSetupScreen(props: ScreenProps<'duel-rules' | 'opponent'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const question = screen.kind === 'opponent' ? OPPONENT : DUEL_RULES;
  const {rules} = screen.choices;
  return (
    <QuestionScreen
      {...props}
      title={rules ? `${nameOf('duel')} • ${nameOf(rules)}` : nameOf('duel')}
      panel={<ScorePanel score={game.state.score} />}
      remarks={detailOf(question, answering.chosen)}
    >
      <Stage>
        <Showdown
          rules="rps"
          names={{player: game.state.name, rival: '?'}}
          round={undefined}
          size={layout.size}
        />
        <Stack gap={layout.gap}>
          <Text bold>{DUEL_QUESTIONS[screen.kind]}</Text>
          <Menu items={menuItems(question, layout.stageWidth)} {...steering(answering)} />
        </Stack>
      </Stage>
    </QuestionScreen>
  );
}
