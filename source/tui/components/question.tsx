import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Line} from '../../text/page.js';
import {PROMPTS} from '../../text/prompts.js';
import {points} from '../../text/words.js';
import {TonedLines} from '../colours.js';
import type {Answering} from '../hooks/use-answer.js';
import type {GameView} from '../hooks/use-game.js';
import {LARGEST, type Layout} from '../layout.js';
import {Field} from './field.js';
import {Frame} from './frame.js';
import {fitMessages, notices, typingHint} from './messages.js';
import {questionKeys} from './question-keys.js';

export interface ScreenProps {
  readonly game: GameView;
  readonly answering: Answering;
  readonly layout: Layout;
}

interface Props extends ScreenProps {
  readonly title: string;
  readonly panel: ReactNode;
  /** Stands in for the panel in a narrow window. By default, the total. */
  readonly summary?: string;
  /** Shown under any notices, as far as there is room. */
  readonly remarks?: readonly Line[];
  /** How many rows the children take, which leaves the rest for messages. */
  readonly rows: number;
  readonly children: ReactNode;
}

/** A screen that asks something: the children, then messages, then the field. One grammar serves them all. */
export function QuestionScreen({
  title,
  panel,
  summary,
  remarks = [],
  rows,
  children,
  ...props
}: Props): ReactNode {
  const {game, answering, layout} = props;

  const hint = typingHint(answering);
  const messages = hint ? [hint] : [...notices(game.state), ...remarks];
  const spare = layout.stageRows - rows - 1;
  const topGap = spare > 4 || (spare > 3 && layout.rows === LARGEST.rows) ? 1 : 0;
  const lines = fitMessages(messages, layout.stageWidth, spare - topGap);
  const status = layout.hasPanel ? game.state.name : (summary ?? points(game.state.score.total));
  return (
    <Frame
      layout={layout}
      title={title}
      status={status}
      panel={panel}
      bindings={questionKeys(game, answering)}
    >
      <Box flexDirection="column" flexShrink={0} height={rows + topGap} paddingTop={topGap}>
        {children}
      </Box>
      <Box
        flexDirection="column"
        flexGrow={1}
        justifyContent="flex-end"
        paddingBottom={spare - topGap > lines.length + 1 ? 1 : 0}
      >
        <TonedLines lines={lines} />
      </Box>
      <Field label={`${PROMPTS[answering.question.kind]}:`} width={layout.stageWidth} answering={answering} />
    </Frame>
  );
}
