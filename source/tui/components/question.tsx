import type {ReactNode} from 'react';
import {isSecret} from '../../engine/questions.js';
import type {Screen, ScreenOf} from '../../engine/state.js';
import {PROMPTS} from '../../text/input/prompts.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView, Message} from '../hooks/use-game.js';
import {eventMessages, typingHint} from '../input/messages.js';
import {questionKeys} from '../input/question-keys.js';
import type {Layout} from '../layout.js';
import {Stack} from './basics.js';
import {Field} from './field.js';
import {Frame} from './frame.js';
import {SpareMessages, UrgentMessage} from './messages.js';

export interface ViewProps {
  readonly game: GameView;
  readonly answering: Answering;
  readonly layout: Layout;
}

export type ScreenProps<Kind extends Screen['kind']> = ViewProps & {readonly screen: ScreenOf<Kind>};

interface Props extends ViewProps {
  readonly title: string;
  readonly panel?: ReactNode;
  /** It replaces the player's name in the title bar when there is no panel to show it. */
  readonly status?: string;
  readonly hasBrightBorder?: boolean;
  /**
   * It is shown unless a key or an action has a message of its own. The children give way to it if rows are
   * short.
   */
  readonly lastingMessage?: Message;
  /** They are shown only in rows that the children leave free. */
  readonly messages?: readonly Message[];
  /** The screen's own keys come before the usual ones. */
  readonly keys?: readonly Binding[];
  readonly children: ReactNode;
}

/** Lays out a screen that asks a question: first the children, then messages, then the text field. */
export function QuestionScreen(props: Props): ReactNode {
  const {game, answering, layout, title, panel, status, messages, keys = [], children} = props;
  const {question} = answering;
  const width = panel ? layout.stageWidth : layout.innerWidth;
  const hint = typingHint(answering);
  const [message, ...lessUrgent] = hint ? [hint] : eventMessages(game).concat(props.lastingMessage ?? []);
  const shown = game.keyMessage ?? message;
  return (
    <Frame
      layout={layout}
      title={title}
      status={(!(panel && layout.hasPanel) && status) || game.state.name}
      panel={panel}
      hasBrightBorder={props.hasBrightBorder}
      bindings={questionKeys(game, answering, keys)}
    >
      <Stack flexGrow={1} flexBasis={0}>
        {children}
        {messages && !hint && <SpareMessages messages={[...lessUrgent, ...messages]} width={width} />}
      </Stack>
      {shown && <UrgentMessage {...shown} />}
      <Field
        label={`${PROMPTS[question.kind]}:`}
        width={width}
        draft={answering.draft}
        onChange={answering.setDraft}
        onSubmit={answering.submit}
        isSecret={isSecret(question)}
        placeholder={isSecret(question) ? 'typing is hidden' : undefined}
      />
    </Frame>
  );
}
