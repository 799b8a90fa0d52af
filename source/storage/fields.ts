import {isDate} from '../engine/dates.js';
import {readCode} from '../engine/input/codes.js';
import {readName} from '../engine/input/names.js';

// Each function here checks one saved field and gives its value, or throws `DAMAGE`. They are written by hand
// because a schema library made reading a long history a quarter slower.

export type Fields = Readonly<Record<string, unknown>>;

export const DAMAGE = new Error('A saved record is damaged');

export function damaged(): never {
  throw DAMAGE;
}

export function fields(value: unknown): Fields {
  return value instanceof Object ? (value as Fields) : damaged();
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : damaged();
}

export function whole(value: unknown, least = 1, most = Number.MAX_SAFE_INTEGER): number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
    ? value
    : damaged();
}

export function pair(value: unknown, least: number, most: number): [number, number] {
  const items = list(value);
  return items.length === 2 ? [whole(items[0], least, most), whole(items[1], least, most)] : damaged();
}

export function flag(value: unknown): true | undefined {
  return value === true || value === undefined ? value : damaged();
}

export function text(value: unknown): string {
  return typeof value === 'string' && value !== '' ? value : damaged();
}

/**
 * Makes a reader for a field with a fixed set of values. They are given as keys, so that the compiler notices if
 * one is missing.
 */
export function oneOf<Value extends string>(
  values: Readonly<Record<Value, unknown>>,
): (value: unknown) => Value {
  const known = new Set<unknown>(Object.keys(values));
  return (value) => (known.has(value) ? (value as Value) : damaged());
}

/**
 * Saved text is cleaned in the same way as typed text. That is slow, so the last result is kept: the next record
 * nearly always has the same text.
 */
function cleaned(clean: (saved: string) => string | undefined): (value: unknown) => string {
  let last: {value: unknown; result: string} | undefined;
  return (value) => {
    if (!last || last.value !== value) last = {value, result: clean(text(value)) ?? damaged()};
    return last.result;
  };
}

export const name = cleaned((saved) => {
  const reading = readName(saved);
  return reading.kind === 'name' ? reading.name : undefined;
});
export const code = cleaned(readCode);
export const date = cleaned((saved) => (isDate(saved) ? saved : undefined));
