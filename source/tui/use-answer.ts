import {useState} from 'react';
import {type Reading, readAnswer} from '../engine/answers.js';
import {BEST_GUESS} from '../engine/number-guess.js';
import {type Answer, type Question, questionAt} from '../engine/questions.js';
import {type Draft, EMPTY_DRAFT, textOf} from './draft.js';
import type {GameView} from './use-game.js';

/** The answer being put together, by arrows or by typing. */
export interface Answering {
  readonly question: Question;
  readonly draft: Draft;
  readonly isTyping: boolean;
  /** What the engine would make of the draft. */
  readonly reading: Reading<Answer>;
  /** Where the cursor rests. It is only shown as chosen while Enter would choose it. */
  readonly cursor: Answer | undefined;
  readonly chosen: Answer | undefined;
  readonly setDraft: (draft: Draft) => void;
  readonly moveTo: (answer: Answer) => void;
  readonly moveBy: (steps: number) => void;
  readonly submit: () => void;
}

type Cursors = Partial<Record<Question['topic'], Answer>>;

export function useAnswer({state, rolling, liveQuestion, send}: GameView): Answering {
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  // Each question keeps its own cursor, so that Enter plays the same again.
  const [cursors, setCursors] = useState<Cursors>({guess: BEST_GUESS});

  const question = questionAt(state.place);
  const text = textOf(draft);
  const reading = readAnswer<Answer>(text, question.choices);
  const cursorAt = (asked: Question): Answer | undefined => {
    if (reading.kind === 'choice') return reading.value;
    const answers = answersTo(asked);
    return answers.find((answer) => answer === cursors[asked.topic]) ?? answers[0];
  };
  const cursor = cursorAt(question);

  function moveTo(answer: Answer | undefined): void {
    setDraft(EMPTY_DRAFT);
    setCursors({...cursors, [liveQuestion.topic]: answer});
  }

  return {
    question,
    draft,
    isTyping: text !== '',
    reading,
    cursor,
    chosen: text === '' || reading.kind === 'choice' ? cursor : undefined,
    setDraft,
    moveTo,
    moveBy(steps: number): void {
      const [answers, from] = [answersTo(liveQuestion), cursorAt(liveQuestion)];
      moveTo(answers.at((answers.indexOf(from) + steps) % answers.length));
    },
    submit(): void {
      if (rolling) return;
      moveTo(cursor);
      send({type: 'answer', text: text || String(cursor ?? '')});
    },
  };
}

function answersTo({choices}: Question): (Answer | undefined)[] {
  return choices.map(({value}) => value);
}
