import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {KEY} from '../../terminal/keys.js';
import {NAME_QUESTION} from '../../text/prompts.js';
import {TonedLines} from '../colours.js';
import {Banner} from '../components/banner.js';
import {editingKeys} from '../components/draft.js';
import {Field} from '../components/field.js';
import {Frame} from '../components/frame.js';
import {fitMessages, notices} from '../components/messages.js';
import type {ScreenProps} from '../components/question.js';
import {QUIT, toWidget} from '../hooks/use-bindings.js';

const ENTER = {keys: [KEY.enter], run: toWidget, hint: {keys: 'Enter', does: 'come in'}};

export function NameScreen({game: {state}, answering, layout}: ScreenProps): ReactNode {
  const width = layout.stageWidth - 1;
  return (
    <Frame
      layout={layout}
      title="GAME ROOM"
      status=""
      bindings={[ENTER, QUIT, ...editingKeys(answering.draft, answering.setDraft)]}
    >
      <Box
        flexDirection="column"
        flexGrow={1}
        justifyContent="center"
        alignItems="center"
        gap={1 + layout.gap}
      >
        <Banner layout={layout} />
        <Box flexDirection="column" width={width} height={4}>
          <Text>{NAME_QUESTION}</Text>
          <Field label="Name:" width={width} answering={answering} placeholder={state.name} />
          <TonedLines lines={fitMessages(notices(state), width, 2)} />
        </Box>
      </Box>
    </Frame>
  );
}
