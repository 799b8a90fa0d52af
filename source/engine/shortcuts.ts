import type {Destination} from './destinations.js';
import {plainWords, readWholeAnswer} from './input/answers.js';
import {codeAskedFor, readCode} from './input/codes.js';
import {DUEL_RULES, LADDER, OPPONENT} from './questions.js';

// The game offers more by name than the menu has rows for. Typed whole at the menu, those names lead there too.
// They take no prefixes, because that would change what a released script's answers choose.

export type Shortcut = Destination | {readonly kind: 'rules'} | {readonly kind: 'long-code'};

/** These names for the classic rules work only when they are typed whole. */
const CLASSIC = /^(?:classic|rock[ ,-]+paper[ ,-]+scissors)$/;

export function shortcutNamed(typed: string): Shortcut | undefined {
  const asked = codeAskedFor(typed);
  if (asked) {
    const code = readCode(asked.code);
    return code ? {kind: asked.kind, code} : {kind: 'long-code'};
  }
  const words = plainWords(typed);
  if (words === 'instructions') return {kind: 'rules'};
  const [, entry, rest = ''] = /^(duel|ladder) (.+)$/.exec(words) ?? [];
  if (entry === 'ladder') return ladderAt(rest);
  return entry === 'duel' ? duelUnder(rest) : (duelUnder(words) ?? duelAgainst(words));
}

/** As on the command line, a duel whose rules are named is against the random opponent. */
function duelUnder(words: string): Destination | undefined {
  const rules = CLASSIC.test(words) ? 'rps' : readWholeAnswer(words, DUEL_RULES);
  return rules && {kind: 'duel', choices: {rules, opponent: 'random'}};
}

function duelAgainst(words: string): Destination | undefined {
  const opponent = readWholeAnswer(words, OPPONENT);
  return opponent && opponent !== 'random' ? {kind: 'duel', choices: {opponent}} : undefined;
}

function ladderAt(words: string): Destination | undefined {
  const choice = readWholeAnswer(words, LADDER);
  if (choice === 'stranger') return {kind: 'stranger'};
  if (choice === 'rps' || choice === 'rpsls') return {kind: 'ladder', rules: choice};
  return choice && {kind: 'ladder', rules: 'rps', opponent: choice};
}
