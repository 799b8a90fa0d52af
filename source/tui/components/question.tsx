import type {ReactNode} from 'react';
import {isSecret} from '../../engine/questions.js';
import type {Screen, ScreenOf} from '../../engine/state.js';
import {PROMPTS} from '../../text/input/prompts.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {Bookmark} from '../hooks/use-bookmark.js';
import type {GameView, Message} from '../hooks/use-game.js';
import {eventMessages, typingHint} from '../input/messages.js';
import {questionKeys} from '../input/question-keys.js';
import type {Layout} from '../layout.js';
import {Field} from './field.js';
import {Frame, TitleRow} from './frame.js';
import {UrgentMessage} from './messages.js';

export interface ViewProps {
  readonly game: GameView;
  readonly answering: Answering;
  readonly bookmark: Bookmark;
  readonly layout: Layout;
}

export type ScreenProps<Kind extends Screen['kind']> = ViewProps & {readonly screen: ScreenOf<Kind>};

interface Props extends ViewProps {
  /** Text is shown with the status at its right. Anything else is the whole row. */
  readonly title?: ReactNode;
  /** By default it is the player's name. */
  readonly status?: string;
  readonly panel?: ReactNode;
  /** It is shown unless something is being typed, or a key or an action has a message of its own. */
  readonly lastingMessage?: Message;
  /** It keeps the field and the messages clear of a panel that needs their row. */
  readonly noticeWidth?: number;
  /** The screen's own keys come before the usual ones. */
  readonly keys?: readonly Binding[];
  readonly children: ReactNode;
}

/** Frames a screen that asks a question, and gives it the text field, the messages and the usual keys. */
export function QuestionScreen(props: Props): ReactNode {
  const {game, answering, layout, title, panel, lastingMessage, keys = [], children} = props;
  const {status = game.state.name, noticeWidth = layout.width} = props;
  const {question, isTyping} = answering;
  const message =
    game.keyMessage ?? (isTyping ? typingHint(answering) : (eventMessages(game)[0] ?? lastingMessage));
  return (
    <Frame
      layout={layout}
      titleRow={
        typeof title === 'string' ? <TitleRow title={title} status={status} width={layout.width} /> : title
      }
      panel={panel}
      bindings={questionKeys(game, answering, keys)}
      notice={
        <>
          {message && <UrgentMessage {...message} width={noticeWidth} />}
          <Field
            label={`${PROMPTS[question.kind]}:`}
            width={noticeWidth}
            draft={answering.draft}
            onChange={answering.setDraft}
            onSubmit={answering.submit}
            isSecret={isSecret(question)}
            placeholder={isSecret(question) && !message ? 'typing is hidden' : undefined}
          />
        </>
      }
    >
      {children}
    </Frame>
  );
}
