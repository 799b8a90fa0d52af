import {appendFileSync, mkdirSync, statSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {getSystemErrorMap} from 'node:util';
import envPaths from 'env-paths';
import type {Entry} from '../engine/entry.js';
import type {HistoryProblem, Report, Skipped} from '../engine/queries.js';
import {statsOf} from '../engine/stats/totals.js';
import {freshSeed} from '../seed.js';
import {blocksOf, type Span} from './blocks.js';
import {decode, encode} from './format.js';
import {entriesIn, inOrder} from './order.js';
import {recordsIn, recordsMatching} from './records.js';

/** Over a million and a half rounds. Past this, stats refuse and searches cover only the newest part. */
export const SIZE_LIMIT = 256 * 2 ** 20;

/** Some thousands of rounds: as much as can be searched without holding up the start. */
export const LATELY_BYTES = 2 ** 19;
const ENTRIES_A_TURN = 100;

/** How much of the file's end is checked for damage at each start. */
const TAIL_BYTES = 16 * 1024;

export interface HistoryOptions {
  /** Without a file, the history lasts as long as the process. */
  readonly file?: string;
  readonly isReadOnly?: boolean;
}

/** The append-only record of play. It never throws: what goes wrong waits in `problem`. */
export class History {
  readonly #options: HistoryOptions;
  /** What the file did not get, so that this run's stats and cards are whole all the same. */
  readonly #unsaved: Entry[] = [];
  /** An id is this and a count, so that no two runs on any machine write the same one. */
  readonly #run = freshSeed().slice(0, 14);
  #written = 0;

  #problem: HistoryProblem | undefined;

  constructor(options: HistoryOptions = {}) {
    this.#options = options;
  }

  /** Whether what is played now will outlast this run, as far as is known. */
  get isSaving(): boolean {
    return Boolean(this.#options.file) && !this.#options.isReadOnly && this.#problem?.kind !== 'unwritable';
  }

  /** One write in append mode: the system keeps it whole beside other games', and `kill -9` cannot undo it. */
  append(entry: Entry): void {
    const {file, isReadOnly} = this.#options;
    if (file && !isReadOnly) {
      try {
        appendTo(file, encode(entry, `${this.#run}-${++this.#written}`));
        return;
      } catch (error) {
        this.#warn({kind: 'unwritable', file, cause: causeOf(error)});
      }
    }
    this.#unsaved.push({...entry, isUnsaved: true});
  }

  /** Newest first. Every wanted entry matches the pattern; some others may come too. */
  search(pattern: string, limit = SIZE_LIMIT): Iterable<Entry> {
    return this.#newestFirst([...this.#matches(pattern, limit)].flat());
  }

  /** The same, a block at a time, so that keys are answered meanwhile. */
  async searchInBackground(pattern: string): Promise<Entry[]> {
    const found: unknown[][] = [];
    for (const records of this.#matches(pattern, SIZE_LIMIT)) {
      found.push(records);
      await new Promise(setImmediate);
    }
    const entries: Entry[] = [];
    for (const entry of this.#newestFirst(found.flat()))
      if (entries.push(entry) % ENTRIES_A_TURN === 0) await new Promise(setImmediate);
    return entries;
  }

  /** Whether searching all of it would be felt. */
  get isLong(): boolean {
    try {
      return (this.#span(LATELY_BYTES)?.start ?? 0) > 0;
    } catch {
      return false;
    }
  }

  /** The lines spoiled since the last visit in the file. The next visit puts those behind it. */
  freshDamage(): Skipped {
    const glimpse = damageSinceVisit([...this.#blocks(TAIL_BYTES)].flatMap(recordsIn));
    if (glimpse.damaged + glimpse.newer === 0) return glimpse;
    // The tail may have begun inside a record. An earlier start leaves that cut far behind.
    return damageSinceVisit([...this.#blocks(LATELY_BYTES)].slice(-2).flatMap(recordsIn));
  }

  report(today: string): Report | HistoryProblem {
    const {file = ''} = this.#options;
    try {
      const span = this.#span(SIZE_LIMIT);
      if (span && span.start > 0) return {kind: 'oversized', file, limit: SIZE_LIMIT};
      const skipped = {damaged: 0, newer: 0};
      const saved = entriesIn(inOrder(Array.from(span ? blocksOf(span) : [], recordsIn).flat()), skipped);
      return {kind: 'report', today, players: statsOf([...saved, ...this.#unsaved]), skipped};
    } catch (error) {
      return {kind: 'unreadable', file, cause: causeOf(error)};
    }
  }

  /** The worst that has gone wrong so far, where failing to save is worse than failing to read. */
  get problem(): HistoryProblem | undefined {
    return this.#problem;
  }

  *#newestFirst(records: readonly unknown[]): Generator<Entry> {
    yield* this.#unsaved.toReversed();
    yield* entriesIn(inOrder(records).reverse());
  }

  *#matches(pattern: string, limit: number): Generator<unknown[]> {
    const compiled = new RegExp(pattern, 'g');
    for (const block of this.#blocks(limit)) yield recordsMatching(block, compiled);
  }

  *#blocks(limit: number): Generator<string> {
    try {
      const span = this.#span(limit);
      if (span) yield* blocksOf(span);
    } catch (error) {
      this.#warn({kind: 'unreadable', file: this.#options.file ?? '', cause: causeOf(error)});
    }
  }

  /** The newest `limit` bytes. */
  #span(limit: number): Span | undefined {
    const {file} = this.#options;
    const stats = file && statSync(file, {throwIfNoEntry: false});
    if (!file || !stats) return undefined;
    if (stats.isDirectory()) throw new Error('it is a folder');

    return {file, start: Math.max(0, stats.size - limit), end: stats.size};
  }

  #warn(problem: HistoryProblem): void {
    if (this.#problem?.kind !== 'unwritable') this.#problem = problem;
  }
}

function damageSinceVisit(records: readonly unknown[]): Skipped {
  const skipped = {damaged: 0, newer: 0};
  for (const record of records.toReversed()) {
    const entry = decode(record);
    if (typeof entry === 'string') skipped[entry] += 1;
    else if (entry.kind === 'visit') break;
  }
  return skipped;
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

export function historyFile(home: string | undefined): string {
  return join(home ? resolve(home) : envPaths('game-room', {suffix: ''}).data, 'history.jsonl');
}
