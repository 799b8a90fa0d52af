import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {NAME_QUESTION} from '../../text/prompts.js';
import {Banner} from '../banner.js';
import {QUIT} from '../bindings.js';
import {Field} from '../field.js';
import {Frame} from '../frame.js';
import {fitMessages, notices} from '../messages.js';
import type {ScreenProps} from '../question-screen.js';
import {TonedLines} from '../tones.js';

const BINDINGS = [{hint: {keys: 'Enter', does: 'come in'}}, QUIT];

export function DoorScreen({game: {state}, answering, layout}: ScreenProps): ReactNode {
  const width = layout.stageWidth - 1;
  return (
    <Frame layout={layout} title="GAME ROOM" status="" bindings={BINDINGS}>
      <Box
        flexDirection="column"
        flexGrow={1}
        justifyContent="center"
        alignItems="center"
        gap={layout.isCompact ? 1 : 2}
      >
        <Banner layout={layout} />
        <Box flexDirection="column" width={width} height={4}>
          <Text>{NAME_QUESTION}</Text>
          <Field
            label="Name:"
            width={width}
            draft={answering.draft}
            placeholder={state.name}
            onChange={answering.setDraft}
            onSubmit={answering.submit}
          />
          <TonedLines lines={fitMessages(notices(state), width, 2)} />
        </Box>
      </Box>
    </Frame>
  );
}
