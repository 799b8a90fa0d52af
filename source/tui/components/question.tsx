import {Box} from 'ink';
import type {ReactNode} from 'react';
import {isSecret} from '../../engine/questions.js';
import type {Screen, ScreenOf} from '../../engine/state.js';
import {PROMPTS} from '../../text/prompts.js';
import type {Line} from '../../text/spans.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import type {Layout} from '../layout.js';
import {Field} from './field.js';
import {Frame} from './frame.js';
import {Lines} from './lines.js';
import {fitMessages, notices, typingHint} from './messages.js';
import {questionKeys} from './question-keys.js';

export interface ViewProps {
  readonly game: GameView;
  readonly answering: Answering;
  readonly layout: Layout;
  readonly isAnimated: boolean;
}

export type ScreenProps<Kind extends Screen['kind']> = ViewProps & {readonly screen: ScreenOf<Kind>};

/** How the rows above the field are shared out. */
export interface Stage {
  readonly rows: number;
  readonly width: number;
  readonly messages: readonly Line[];
}

/** The content gets the rows that it wants, unless a notice needs some of them. */
export function stageFor(
  {game, answering, layout}: ViewProps,
  wanted: number,
  remarks: readonly Line[] = [],
  width = layout.stageWidth,
): Stage {
  const hint = typingHint(answering);
  const room = layout.stageRows - 1;
  const messages = fitMessages(
    hint ? [hint] : notices(game.state),
    hint ? [] : remarks,
    width,
    room - wanted,
  );
  return {rows: Math.min(wanted, room - messages.length), width, messages};
}

interface Props extends ViewProps {
  readonly title: string;
  /** By default, the player's name. */
  readonly status?: string;
  readonly panel?: readonly Line[];
  readonly stage: Stage;
  /** This screen's own keys, which come before the usual ones. */
  readonly keys?: readonly Binding[];
  readonly children: ReactNode;
}

/** A screen that asks something: the children, then messages, then the field. */
export function QuestionScreen({
  game,
  answering,
  layout,
  title,
  status,
  panel,
  stage,
  keys = [],
  children,
}: Props): ReactNode {
  const {question} = answering;
  return (
    <Frame
      layout={layout}
      title={title}
      status={status ?? game.state.name}
      panel={panel}
      bindings={questionKeys(game, answering, keys)}
    >
      {/* What does not fit is lost from the top, where the art is. */}
      <Box
        flexDirection="column"
        justifyContent="flex-end"
        flexShrink={0}
        height={stage.rows}
        overflowY="hidden"
      >
        <Box flexDirection="column" flexShrink={0} minHeight={stage.rows}>
          {children}
        </Box>
      </Box>
      <Box flexDirection="column" flexGrow={1} justifyContent="flex-end">
        <Lines lines={stage.messages} />
      </Box>
      <Field
        label={`${PROMPTS[question.kind]}:`}
        width={stage.width}
        answering={answering}
        isSecret={isSecret(question)}
        placeholder={isSecret(question) ? 'typing is hidden' : undefined}
      />
    </Frame>
  );
}
