import type {Key} from 'ink';
import {LONGEST_LINE} from '../engine/answers.js';
import {graphemes, printable} from '../engine/plain-text.js';

/** A field's text, split at the caret. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_DRAFT: Draft = {before: '', after: ''};

export function textOf({before, after}: Draft): string {
  return before + after;
}

/** Keeps one character past the limit, so that the engine refuses the line and says why. */
export function insert(draft: Draft, typed: string): Draft {
  const text = printable(typed);
  const room = LONGEST_LINE + 1 - [...textOf(draft)].length;
  return {
    ...draft,
    before: draft.before + [...(textOf(draft) ? text : text.trimStart())].slice(0, room).join(''),
  };
}

/** The draft after an editing key, which acts on whole characters as a person counts them. */
export function edit(draft: Draft, key: Key): Draft | undefined {
  const {before, after} = draft;
  if (key.home) return key.ctrl ? {before: '', after} : {before: '', after: before + after};
  if (key.end) return key.ctrl ? {before, after: ''} : {before: before + after, after: ''};
  const wordStart = before.trimEnd().lastIndexOf(' ') + 1;
  const wordEnd = /^\s*\S*/.exec(after)?.[0].length ?? 0;
  if (key.backspace && key.meta) return {before: before.slice(0, wordStart), after};
  if (key.leftArrow && key.ctrl)
    return {before: before.slice(0, wordStart), after: before.slice(wordStart) + after};
  if (key.rightArrow && key.ctrl)
    return {before: before + after.slice(0, wordEnd), after: after.slice(wordEnd)};
  if (key.backspace || key.leftArrow) {
    const last = graphemes(before).at(-1) ?? '';
    return {
      before: before.slice(0, before.length - last.length),
      after: key.leftArrow ? last + after : after,
    };
  }
  if (key.delete || key.rightArrow) {
    const [next = ''] = graphemes(after);
    return {before: key.rightArrow ? before + next : before, after: after.slice(next.length)};
  }
  return undefined;
}
