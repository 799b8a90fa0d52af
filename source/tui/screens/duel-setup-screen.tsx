import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {DUEL_RULES, OPPONENT} from '../../engine/questions.js';
import {ABOUT, DUEL_QUESTIONS} from '../../text/input/prompts.js';
import {nameOf} from '../../text/words.js';
import {Prose, Stack, Stage} from '../components/basics.js';
import {Menu, menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {Showdown} from '../games/hands.js';

const DETAIL_ROWS = 2;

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
  const names = {
    player: game.state.name,
    opponent: screen.kind === 'opponent' && chosen ? nameOf(chosen.value) : '?',
  };
  return (
    <QuestionScreen {...props} title={rules ? `${nameOf('duel')} • ${nameOf(rules)}` : nameOf('duel')}>
      <Box flexDirection="column" flexGrow={1} justifyContent="center">
        <Stage width={layout.stageWidth} alignSelf="center" gap={Math.max(0, layout.topMargin - 1)}>
          <Showdown rules="rps" names={names} round={undefined} size={layout.size}>
            <Text bold>vs</Text>
          </Showdown>
          <Stack alignItems="center" gap={layout.gap}>
            <Text bold>{DUEL_QUESTIONS[screen.kind]}</Text>
            <Menu items={items} {...menuControls(answering)} />
            {/* The detail's rows are kept for it, so that nothing shifts as the highlight moves. */}
            <Box height={DETAIL_ROWS}>
              {chosen && <Prose tone="quiet">{ABOUT[chosen.value].detail}</Prose>}
            </Box>
          </Stack>
        </Stage>
      </Box>
    </QuestionScreen>
  );
}
