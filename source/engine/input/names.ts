import {isTooLong} from './answers.js';
import {fold, graphemes, tidy} from './plain-text.js';

export const DEFAULT_NAME = 'Player';
export const LONGEST_NAME = 32;

export type NameReading =
  | {readonly kind: 'name'; readonly name: string}
  | {readonly kind: 'blank'}
  | {readonly kind: 'long-line'}
  | {readonly kind: 'long-name'; readonly length: number};

export function readName(typed: string): NameReading {
  if (isTooLong(typed)) return {kind: 'long-line'};
  const name = tidy(typed);
  if (name === '') return {kind: 'blank'};
  const {length} = graphemes(name);
  return length > LONGEST_NAME ? {kind: 'long-name', length} : {kind: 'name', name};
}

export function isNameTooLong(typed: string): boolean {
  const {kind} = readName(typed);
  return kind === 'long-line' || kind === 'long-name';
}

export function isSamePlayer(one: string, other: string): boolean {
  return one === other || fold(one) === fold(other);
}

export function isKnownName(typed: string, names: readonly string[]): boolean {
  return names.some((name) => isSamePlayer(name, tidy(typed)));
}
