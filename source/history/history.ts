import {appendFileSync, mkdirSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import {getSystemErrorMap} from 'node:util';
import type {Entry} from '../engine/entry.js';
import {ledgerOf} from '../engine/ledger.js';
import type {HistoryProblem, Report, Skipped} from '../engine/lookup.js';
import {isSamePlayer} from '../engine/names.js';
import {decode, encode, visitKey} from './format.js';
import {linesBackward, linesForward, type Span} from './lines.js';

/** About two million rounds. Past this, stats refuse and searches cover only the newest part. */
export const SIZE_LIMIT = 256 * 2 ** 20;

/** How far back `lastRun` looks, so that start-up does not grow with the file. */
const GLANCE_LINES = 50;

export interface HistoryOptions {
  /** Without a file, the history lasts as long as the process. */
  readonly file?: string;
  readonly isReadOnly?: boolean;
}

/** The append-only record of play. It never throws: what goes wrong waits in `trouble`. */
export class History {
  readonly #options: HistoryOptions;
  /** What the file did not get, so that this run's stats and cards are whole all the same. */
  readonly #unsaved: Entry[] = [];
  #trouble: HistoryProblem | undefined;

  constructor(options: HistoryOptions = {}) {
    this.#options = options;
  }

  /** Whether what is played now will outlast this run, as far as is known. */
  get isSaving(): boolean {
    return Boolean(this.#options.file) && !this.#options.isReadOnly && this.#trouble?.kind !== 'unwritable';
  }

  /** One write in append mode: the system keeps it whole beside other games', and `kill -9` cannot undo it. */
  append(entry: Entry, at: Date): void {
    const {file, isReadOnly} = this.#options;
    if (file && !isReadOnly) {
      try {
        appendTo(file, encode(entry, at));
        return;
      } catch (error) {
        this.#warn({kind: 'unwritable', file, cause: causeOf(error)});
      }
    }
    this.#unsaved.push(entry);
  }

  /** Newest first. `word` is a value that all wanted entries hold; some others may come too. */
  *search(word: string): Generator<Entry> {
    yield* this.#unsaved.toReversed();
    for (const line of this.#newestLines(JSON.stringify(word))) {
      const entry = decode(line);
      if (typeof entry !== 'string') yield entry;
    }
  }

  hasVisited(name: string): boolean {
    for (const entry of this.search(visitKey(name))) if (isSamePlayer(entry.name, name)) return true;
    return false;
  }

  /** Who played last, and the lines spoiled since their visit. The next visit puts those behind it. */
  lastRun(): {name: string | undefined; skipped: Skipped} {
    const skipped = {damaged: 0, newer: 0};
    let name: string | undefined;
    let seen = 0;
    for (const line of this.#newestLines()) {
      const entry = decode(line);
      if (typeof entry === 'string') skipped[entry] += 1;
      else name ??= entry.name;
      const isVisit = typeof entry !== 'string' && entry.kind === 'visit';
      if (isVisit || (++seen >= GLANCE_LINES && name)) break;
    }
    return {name, skipped};
  }

  report(today: string): Report | HistoryProblem {
    const {file = ''} = this.#options;
    try {
      const span = this.#span();
      if (span && span.start > 0) return {kind: 'oversized', file, limit: SIZE_LIMIT};
      const skipped = {damaged: 0, newer: 0};
      return {kind: 'report', today, ledger: ledgerOf(this.#entries(span, skipped)), skipped};
    } catch (error) {
      return {kind: 'unreadable', file, cause: causeOf(error)};
    }
  }

  /** The worst that has gone wrong so far, where failing to save is worse than failing to read. */
  get trouble(): HistoryProblem | undefined {
    return this.#trouble;
  }

  *#entries(span: Span | undefined, skipped: Record<keyof Skipped, number>): Generator<Entry> {
    for (const line of span ? linesForward(span) : []) {
      const entry = decode(line);
      if (typeof entry === 'string') skipped[entry] += 1;
      else yield entry;
    }
    yield* this.#unsaved;
  }

  *#newestLines(needle?: string): Generator<string> {
    try {
      const span = this.#span();
      if (span) yield* linesBackward(span, needle);
    } catch (error) {
      this.#warn({kind: 'unreadable', file: this.#options.file ?? '', cause: causeOf(error)});
    }
  }

  #span(): Span | undefined {
    const {file} = this.#options;
    const stats = file && statSync(file, {throwIfNoEntry: false});
    if (!file || !stats) return undefined;
    if (stats.isDirectory()) throw new Error('it is a folder');
    return {file, start: Math.max(0, stats.size - SIZE_LIMIT), end: stats.size};
  }

  #warn(trouble: HistoryProblem): void {
    if (this.#trouble?.kind !== 'unwritable') this.#trouble = trouble;
  }
}

/** Makes the folder only when it is missing, which it may be at any time: players erase it. */
function appendTo(file: string, text: string): void {
  const write = (): void => appendFileSync(file, text, {mode: 0o600});
  try {
    write();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    mkdirSync(dirname(file), {recursive: true, mode: 0o700});
    write();
  }
}

function causeOf(error: unknown): string {
  const {errno, message} = error as NodeJS.ErrnoException;
  return (errno && getSystemErrorMap().get(errno)?.[1]) || message;
}
