import {useState} from 'react';
import {BEST_GUESS} from '../../engine/games/number-guess.js';
import {listedIn, type Reading, readAnswer} from '../../engine/input/answers.js';
import {type Answer, isSecret, type Question} from '../../engine/questions.js';
import {questionAt} from '../../engine/screen-questions.js';
import type {State} from '../../engine/state.js';
import type {Picking} from '../games/scene.js';
import {type Draft, revised, textOf} from '../input/draft.js';
import type {GameView} from './use-game.js';

/** Holds the answer that the player is putting together, by arrows or by typing. */
export interface Answering extends Picking {
  readonly question: Question;
  readonly draft: Draft;
  /** A secret answer shows no sign of being typed. */
  readonly isTyping: boolean;
  /** How the engine would read the draft if it were sent now. */
  readonly reading: Reading<Answer>;
  readonly setDraft: (draft: Draft) => void;
  /** Notes a character that was kept out of the empty field, in case it turns out to begin a word. */
  readonly keepOut: (character: string) => void;
  readonly clear: () => void;
  readonly moveTo: (answer: Answer | undefined) => void;
  /** Moves the cursor along a row of choices. A vertical list is moved by ink-select-input instead. */
  readonly moveBy: (steps: number) => void;
  readonly choose: (answer: Answer) => void;
  /** Goes back without an answer. */
  readonly leave: () => void;
  /** What Enter does in the field. */
  readonly submit: () => void;
}

/** These questions are drawn as an ink-select-input list. The others are drawn as a row of choices. */
export function isList({kind}: Question): boolean {
  return ['menu', 'duel-rules', 'opponent', 'ladder'].includes(kind);
}

/** These questions always open on their first choice, whatever was chosen last time. */
const STARTS_AFRESH: readonly Question['kind'][] = ['consent', 'next-step', 'miss'];

export function useAnswer({state, send}: GameView): Answering {
  const [draft, setDraft] = useState<Draft>({before: '', after: '', revision: 0});
  const [keptOut, setKeptOut] = useState('');
  // Each question keeps its own cursor, so that Enter plays the same again.
  const [cursors, setCursors] = useState<Readonly<Record<string, Answer | undefined>>>({});

  const question = questionAt(state);
  const scope = `${question.kind} ${cursorScopeOf(state)}`;
  const text = textOf(draft);
  const shown = isSecret(question) ? '' : text;
  const reading = readAnswer<Answer>(shown, question);
  const answers = listedIn<Answer>(question).map(({value}): Answer | undefined => value);
  const resting =
    [cursors[scope], openingAnswer(state)].find((answer) => answers.includes(answer)) ?? answers[0];
  const cursor = reading.kind === 'choice' ? reading.value : resting;
  const chosen = shown === '' || reading.kind === 'choice' ? cursor : undefined;

  function clear(): void {
    setKeptOut('');
    setDraft(text ? revised(draft) : draft);
  }

  /**
   * A letter that began no answer was kept out of the field. If there was only one, and what follows is an answer,
   * it is dropped as a typing mistake. Otherwise the letters began a word and are put back, so that `give up` does
   * not become `e up`, nor `move` the `e` that means exit.
   */
  function changeDraft(next: Draft): void {
    const isWord =
      keptOut.length > 1 || (keptOut && readAnswer<Answer>(textOf(next), question).kind === 'unknown');
    if (isWord) setKeptOut('');
    setDraft(isWord ? revised(next, keptOut + next.before, next.after) : next);
  }

  function moveTo(answer: Answer | undefined): void {
    clear();
    setCursors({...cursors, [scope]: answer});
  }

  function choose(answer: Answer | undefined, typed = String(answer ?? '')): void {
    moveTo(STARTS_AFRESH.includes(question.kind) ? undefined : answer);
    send({type: 'answer', text: typed});
  }

  return {
    question,
    draft,
    isTyping: shown !== '',
    reading,
    cursor,
    chosen,
    setDraft: changeDraft,
    keepOut: (character) =>
      setKeptOut(/^[\p{L} ]+$/u.test(character) ? (keptOut + character).trimStart() : ''),
    clear,
    moveTo,
    moveBy: (steps) => moveTo(answers.at((answers.indexOf(cursor) + steps) % answers.length)),
    choose,
    leave(): void {
      if (STARTS_AFRESH.includes(question.kind)) moveTo(undefined);
      send({type: 'back'});
    },
    submit(): void {
      if (text !== '') choose(cursor, text);
      else if (keptOut.length > 1) choose(cursor, keptOut);
      // With nothing typed, a list reports its own choice, and a hidden move has no highlight to choose.
      else if (!isList(question) && !isSecret(question)) choose(cursor);
    },
  };
}

/**
 * Gives the key under which the cursor is remembered. Each card and match has its own, so that a wild guess left
 * over from free play is never spent on it.
 */
function cursorScopeOf({screen, name, drawn}: State): string {
  if ('card' in screen) return `${name} ${screen.card.attempt.code} ${screen.card.attempt.isPractice}`;
  if ('duel' in screen) return screen.duel.id;
  return screen.kind === 'ladder' ? `${name} ${screen.rules} ${drawn.match}` : name;
}

function openingAnswer({screen}: State): Answer {
  if (screen.kind === 'ladder') return screen.rungs.find(({won}) => won === 0)?.rung ?? 'mule';
  return screen.kind === 'opponent' ? 'mind-reader' : BEST_GUESS;
}
