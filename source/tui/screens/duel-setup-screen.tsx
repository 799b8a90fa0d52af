import {Text} from 'ink';
import type {ReactNode} from 'react';
import {DUEL_RULES, OPPONENT} from '../../engine/questions.js';
import {ABOUT, DUEL_QUESTIONS} from '../../text/input/prompts.js';
import {nameOf} from '../../text/words.js';
import {Stack, Stage} from '../components/basics.js';
import {Menu, menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {Showdown} from '../games/hands.js';

export function DuelSetupScreen(props: ScreenProps<'duel-rules' | 'opponent'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {choices} = screen.kind === 'opponent' ? OPPONENT : DUEL_RULES;
  const items = choices.map(({value, number}) => ({
    value,
    label: `${number} ${nameOf(value)}`,
    caption: layout.size !== 'small' ? ABOUT[value].blurb : undefined,
  }));
  const chosen = items.find(({value}) => value === answering.chosen);
  const {rules} = screen.choices;
  return (
    <QuestionScreen
      {...props}
      title={rules ? `${nameOf('duel')} • ${nameOf(rules)}` : nameOf('duel')}
      messages={chosen ? [{text: ABOUT[chosen.value].detail, tone: 'quiet'}] : []}
    >
      <Stage>
        <Showdown
          rules="rps"
          names={{player: game.state.name, opponent: '?'}}
          round={undefined}
          size={layout.size}
        />
        <Stack gap={layout.gap}>
          <Text bold>{DUEL_QUESTIONS[screen.kind]}</Text>
          <Menu items={items} {...menuControls(answering)} />
        </Stack>
      </Stage>
    </QuestionScreen>
  );
}
