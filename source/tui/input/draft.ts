import {LONGEST_LINE} from '../../engine/input/answers.js';
import {graphemes, printable} from '../../engine/input/plain-text.js';
import {isText, KEY} from '../../terminal/keys.js';
import {type Binding, toWidget} from '../hooks/use-bindings.js';

/** A draft is the text in a field, split at the caret. */
export interface Draft {
  readonly before: string;
  readonly after: string;
  /**
   * Counts the edits that ink-text-input did not make itself. Each leaves its cursor in the wrong place, so the
   * field mounts it again.
   */
  readonly revision: number;
}

export function textOf({before, after}: Draft): string {
  return before + after;
}

export function revised({revision}: Draft, before = '', after = ''): Draft {
  return {before, after, revision: revision + 1};
}

/** Keeps one character past the limit, so that the engine refuses the line and says why. */
export function typed(draft: Draft, before: string): Draft {
  const text = draft.after ? printable(before) : printable(before).trimStart();
  const kept = [...text].slice(0, LONGEST_LINE + 1 - [...draft.after].length).join('');
  return kept === before ? {...draft, before} : revised(draft, kept, draft.after);
}

/**
 * ink-text-input handles typing, and Backspace over a simple character. It cannot do the other editing keys, so
 * they are done here.
 */
export function editingKeys(draft: Draft, change: (draft: Draft) => void): Binding[] {
  const {before, after} = draft;
  const text = textOf(draft);
  const caret = before.length;
  const previous = caret - (graphemes(before.slice(-64)).at(-1)?.length ?? 0);
  const next = caret + (graphemes(after.slice(0, 64))[0]?.length ?? 0);
  const wordStart = before.trimEnd().lastIndexOf(' ') + 1;
  const wordEnd = caret + (/^\s*\S*/.exec(after)?.[0].length ?? 0);
  const cut = (key: string, from: number, to = from): Binding => ({
    keys: [key],
    onPress: () => change(revised(draft, text.slice(0, from), text.slice(to))),
  });
  return [
    // These keys are not passed on to Ink, where ink-select-input would move on j or k and choose on a digit.
    {keys: [...'jk123456789'], onPress: (key) => change(typed(revised(draft, before, after), before + key))},
    {keys: (key) => isText(key) || (key === KEY.backspace && previous === caret - 1), onPress: toWidget},
    cut(KEY.left, previous),
    cut(KEY.right, next),
    cut(KEY.wordLeft, wordStart),
    cut(KEY.wordRight, wordEnd),
    cut(KEY.home, 0),
    cut(KEY.end, text.length),
    cut(KEY.backspace, previous, caret),
    cut(KEY.delete, caret, next),
    cut(KEY.eraseWord, wordStart, caret),
    cut(KEY.eraseToStart, 0, caret),
    cut(KEY.eraseToEnd, caret, text.length),
  ];
}
