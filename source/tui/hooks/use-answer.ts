import {useState} from 'react';
import {BEST_GUESS} from '../../engine/games/number-guess.js';
import {type Reading, readAnswer} from '../../engine/input/answers.js';
import type {Answer, Question} from '../../engine/questions.js';
import {questionAt} from '../../engine/state.js';
import {type Draft, revised, textOf} from '../components/draft.js';
import type {Picking} from '../components/option-row.js';
import type {GameView} from './use-game.js';

/** The answer being put together, by arrows or by typing. */
export interface Answering extends Picking {
  readonly draft: Draft;
  readonly isTyping: boolean;
  /** What the engine would make of the draft. */
  readonly reading: Reading<Answer>;
  readonly setDraft: (draft: Draft) => void;
  readonly clear: () => void;
  readonly moveTo: (answer: Answer) => void;
  /** Along a row of choices. A list moves itself. */
  readonly moveBy: (steps: number) => void;
  readonly submit: () => void;
}

type Cursors = Partial<Record<Question['kind'], Answer>>;

export function useAnswer({state, send}: GameView): Answering {
  const [draft, setDraft] = useState<Draft>({before: '', after: '', revision: 0});
  // Each question keeps its own cursor, so that Enter plays the same again.
  const [cursors, setCursors] = useState<Cursors>({guess: BEST_GUESS});

  const question = questionAt(state.screen);
  const text = textOf(draft);
  const reading = readAnswer<Answer>(text, question.choices);
  const answers: (Answer | undefined)[] = question.choices.map(({value}) => value);
  const cursor =
    reading.kind === 'choice'
      ? reading.value
      : (answers.find((answer) => answer === cursors[question.kind]) ?? answers[0]);
  const clear = (): void => setDraft(text ? revised(draft) : draft);

  function moveTo(answer: Answer | undefined): void {
    clear();
    setCursors({...cursors, [question.kind]: answer});
  }

  return {
    question,
    draft,
    isTyping: text !== '',
    reading,
    cursor,
    chosen: text === '' || reading.kind === 'choice' ? cursor : undefined,
    setDraft,
    clear,
    moveTo,
    moveBy: (steps) => moveTo(answers.at((answers.indexOf(cursor) + steps) % answers.length)),
    submit(): void {
      moveTo(cursor);
      send({type: 'answer', text: text || String(cursor ?? '')});
    },
  };
}
