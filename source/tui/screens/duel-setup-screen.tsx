import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {DUEL_RULES, OPPONENT} from '../../engine/questions.js';
import {ABOUT, DUEL_QUESTIONS} from '../../text/input/prompts.js';
import {nameOf} from '../../text/words.js';
import {Gap, Stack} from '../components/basics.js';
import {FELT_ROWS, Felt} from '../components/felt.js';
import {Menu, menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {Showdown} from '../games/hands.js';
import {FELT_TONES} from '../palette.js';

/** The longest of the two lists has this many rows. */
const LIST_ROWS = 3;

export function DuelSetupScreen(props: ScreenProps<'duel-rules' | 'opponent'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {choices} = screen.kind === 'opponent' ? OPPONENT : DUEL_RULES;
  const items = choices.map(({value, number}) => ({
    value,
    label: `${number} ${nameOf(value)}`,
    caption: layout.hasPanel ? ABOUT[value].blurb : undefined,
  }));
  const chosen = items.find(({value}) => value === answering.chosen);
  const {rules} = screen.choices;
  const names = {
    player: game.state.name,
    opponent: screen.kind === 'opponent' && chosen ? nameOf(chosen.value) : '?',
  };
  return (
    <QuestionScreen
      {...props}
      title={rules ? `${nameOf('duel')} • ${nameOf(rules)}` : nameOf('duel')}
      lastingMessage={chosen && {text: ABOUT[chosen.value].detail, tone: 'quiet'}}
    >
      <Box flexDirection="column" flexGrow={1} flexBasis={0} justifyContent="center" alignItems="center">
        <Felt width={layout.stageWidth} rows={FELT_ROWS[layout.size]} look={layout}>
          <Showdown names={names} round={undefined} look={layout}>
            <Box alignItems="center">
              <Text {...FELT_TONES.strong}>v</Text>
            </Box>
          </Showdown>
        </Felt>
        <Gap rows={layout.gap} />
        <Stack alignItems="center" gap={layout.gap}>
          <Text bold>{DUEL_QUESTIONS[screen.kind]}</Text>
          <Stack height={LIST_ROWS}>
            <Menu items={items} {...menuControls(answering)} />
          </Stack>
        </Stack>
      </Box>
    </QuestionScreen>
  );
}
