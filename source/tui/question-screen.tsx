import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Question} from '../engine/questions.js';
import type {Line} from '../text/page.js';
import {PROMPTS} from '../text/prompts.js';
import {points} from '../text/words.js';
import {type Binding, escapeTo, optional, QUIT, useBindings} from './bindings.js';
import {EMPTY_DRAFT} from './draft.js';
import {Field} from './field.js';
import {Frame} from './frame.js';
import type {Layout} from './layout.js';
import {fitMessages, notices, typingHint} from './messages.js';
import {TonedLines} from './tones.js';
import type {Answering} from './use-answer.js';
import type {GameView} from './use-game.js';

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
  ...screen
}: Props): ReactNode {
  const {game, answering, layout} = screen;
  const bindings = bindingsFor(screen);
  useBindings(layout.isTooSmall ? [] : bindings);

  const hint = typingHint(answering);
  const messages = hint ? [hint] : [...notices(game.state), ...remarks];
  const spare = layout.stageRows - rows - 1;
  const topGap = spare > 3 ? 1 : 0;
  const lines = fitMessages(messages, layout.stageWidth, spare - topGap);
  const status = layout.hasPanel ? game.state.name : (summary ?? points(game.state.score.total));
  return (
    <Frame layout={layout} title={title} status={status} panel={panel} bindings={bindings}>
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
      <Field
        label={`${PROMPTS[answering.question.topic]}:`}
        width={layout.stageWidth}
        draft={answering.draft}
        reserved={['j', 'k', '?']}
        onChange={answering.setDraft}
        onSubmit={answering.submit}
      />
    </Frame>
  );
}

const ENTER_DOES: Partial<Record<Question['topic'], string>> = {guess: 'roll', move: 'throw', flip: 'flip'};
const LISTS: readonly Question['topic'][] = ['menu', 'duel-rules', 'opponent'];

function bindingsFor({game, answering}: ScreenProps): Binding[] {
  const {isTyping, moveBy, setDraft} = answering;
  const question = game.upcoming;
  const isList = LISTS.includes(question.topic);

  // While the field is empty a list moves itself. Once there is text, ← and → belong to the caret.
  const step = (
    steps: number,
    letter: string,
    upright: 'upArrow' | 'downArrow',
    sideways: 'leftArrow' | 'rightArrow',
  ): Binding => ({
    when: (input, key) =>
      isTyping ? key[upright] : !isList && (key[upright] || key[sideways] || input === letter),
    run: () => moveBy(steps),
  });
  const moves: Binding[] = [
    {hint: {keys: isList || isTyping ? '↑↓' : '←→', does: isTyping ? 'pick' : 'or type'}},
    step(-1, 'k', 'upArrow', 'leftArrow'),
    step(1, 'j', 'downArrow', 'rightArrow'),
  ];
  const rules: Binding = {
    hint: {keys: '?', does: 'rules'},
    when: (input) => input === '?',
    run: () => game.send({type: 'rules'}),
  };
  const clear = (): void => setDraft(EMPTY_DRAFT);
  const leave = (): void => {
    clear();
    game.send({type: 'back'});
  };
  const waysOut =
    question.topic === 'menu'
      ? [...(isTyping ? [escapeTo('clear', clear)] : []), QUIT]
      : [escapeTo('menu', leave), optional(QUIT)];

  return [
    ...(question.choices.length > 1 ? moves : []),
    {hint: {keys: 'Enter', does: game.rolling ? 'skip' : (ENTER_DOES[question.topic] ?? 'choose')}},
    ...(isTyping ? [] : [rules]),
    ...waysOut,
  ];
}
