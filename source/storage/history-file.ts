import {appendFileSync, closeSync, mkdirSync, openSync, readSync, type Stats, statSync} from 'node:fs';
import {dirname} from 'node:path';
import {getSystemErrorMap} from 'node:util';
import {type Entry, type NameChangeEntry, oldestFirst} from '../engine/records/entry.js';
import {
  emptyHistory,
  enter,
  type History,
  type HistoryProblem,
  noneSkipped,
  orderingTimeFor,
  type Skipped,
} from '../engine/records/history.js';
import {isNameChange, underLatestNames} from '../engine/records/name-changes.js';
import {freshSeed} from '../seed.js';
import {recordsIn} from './find-records.js';
import {decode, encode} from './format.js';

/**
 * This size is over a million and a half rounds, which fit in a heap of 1 GiB. A larger file is added to, but
 * not read.
 */
export const SIZE_LIMIT = 256 * 2 ** 20;

const QUICK_BYTES = 2 ** 18;
const SLOW_BYTES = 2 ** 22;
const ENTRIES_A_STEP = 1000;
/**
 * If the last bytes that were read are still in place, we take it that the file has only been added to. This
 * many are compared.
 */
const OVERLAP_BYTES = 64;
/**
 * When two windows play at once, their records reach the file slightly out of time order. A new record that is
 * older than this must have come from a merge, so the file is read again from the start.
 */
const OUT_OF_TURN_MS = 5000;

export interface FileOptions {
  /** Without a file, the history lasts as long as the process. */
  readonly file?: string;
  readonly ignoredFile?: string;
  readonly isReadOnly?: boolean;
}

/**
 * Keeps a `History` up to date with its append-only file. It never throws: a failure is left in `unread` or
 * `unwritten`.
 */
export class HistoryFile {
  history: History = emptyHistory();
  unread: HistoryProblem | undefined;
  unwritten: HistoryProblem | undefined;
  /**
   * Counts the unreadable lines after the last visit in the file, so that each is warned of only once. Lines in
   * another encoding are always counted, because the player can still mend them.
   */
  freshlySkipped: Skipped = noneSkipped();

  readonly #options: FileOptions;
  /**
   * These entries were not written to the file. They are kept so that this session's stats and cards are still
   * complete.
   */
  readonly #unsaved: Entry[] = [];
  /** Each entry's id is this prefix and a count, so that no two sessions on any machine write the same id. */
  readonly #sessionId = freshSeed(7);
  readonly #seenChanges = new Set<string | undefined>();
  #count = 0;
  #isStale = false;
  #seen: {readonly stats: Stats; readonly end: Buffer} | undefined;
  #appendedAt: number | undefined;
  #reading: Generator<void> | undefined;

  constructor(options: FileOptions = {}) {
    this.#options = options;
  }

  /** This is set if another history was found where the game no longer looks. */
  get misplaced(): HistoryProblem | undefined {
    const {file, ignoredFile} = this.#options;
    return file && ignoredFile ? {kind: 'misplaced', file, ignoredFile} : undefined;
  }

  /** Says whether what is played now will be saved, as far as is known. */
  get isSaving(): boolean {
    return Boolean(this.#options.file) && !this.#options.isReadOnly && !this.unwritten;
  }

  /** The file is small enough to read before the first screen without a noticeable wait. */
  get isQuickToRead(): boolean {
    return (this.#stat()?.size ?? 0) < QUICK_BYTES;
  }

  /** The file is large enough that the player should be told that it is being read. */
  get isSlowToRead(): boolean {
    return (this.#stat()?.size ?? 0) > SLOW_BYTES;
  }

  /** Saves an entry as a record in the file, and adds it to the history. */
  append(fresh: Entry): void {
    const orderedAt = orderingTimeFor(this.history, fresh);
    const entry = this.#write({...fresh, orderedAt, id: `${this.#sessionId}-${++this.#count}`});
    this.#appendedAt = entry.at;
    if (entry.isUnsaved) this.#unsaved.push(entry);
    enter(this.history, entry);
    if (!isNameChange(entry)) return;
    this.#isStale = true;
    this.catchUp();
  }

  /** Gives the renames and removals that other sessions have saved since this was last called. */
  takeChangesFromElsewhere(): NameChangeEntry[] {
    const unseen = this.history.changes.filter(
      (change) => !this.#seenChanges.has(change.id) && !change.id?.startsWith(this.#sessionId),
    );
    for (const {id} of unseen) this.#seenChanges.add(id);
    return unseen;
  }

  /**
   * This is where a record is written. It is a single write in append mode, so the system never mixes it with
   * another window's, and killing the program afterwards cannot lose it. If nothing was written, the entry comes
   * back marked as unsaved.
   */
  #write(entry: Entry): Entry {
    const {file, isReadOnly} = this.#options;
    if (!file || isReadOnly) return {...entry, isUnsaved: true};
    try {
      appendTo(file, encode(entry));
      return entry;
    } catch (error) {
      this.unwritten = {kind: 'unwritable', file, cause: causeOf(error)};
      return {...entry, isUnsaved: true};
    }
  }

  /** Takes in whatever was appended since last time, or reads afresh if anything else has happened to the file. */
  catchUp(): void {
    while (!this.readOn());
  }

  /** Does a few milliseconds of the work of `catchUp`, and says whether it is finished. */
  readOn(): boolean {
    this.#reading ??= this.#read();
    try {
      if (!this.#reading.next().done) return false;
    } catch (error) {
      this.unread = {kind: 'unreadable', file: this.#options.file ?? '', cause: causeOf(error)};
    }
    this.#reading = undefined;
    return true;
  }

  /** Gives nothing if there is no file, or if it cannot be read. */
  #stat(): Stats | undefined {
    const {file} = this.#options;
    if (!file) return undefined;
    try {
      const stats = statSync(file, {throwIfNoEntry: false});
      if (stats?.isDirectory()) throw new Error('it is a folder');
      this.unread =
        stats && stats.size > SIZE_LIMIT ? {kind: 'oversized', file, limit: SIZE_LIMIT} : undefined;
      return this.unread ? undefined : stats;
    } catch (error) {
      this.unread = {kind: 'unreadable', file, cause: causeOf(error)};
      return undefined;
    }
  }

  *#read(): Generator<void> {
    const [stats, seen, {file = ''}] = [this.#stat(), this.#seen, this.#options];
    const isUnchanged =
      stats?.ino === seen?.stats.ino &&
      stats?.size === seen?.stats.size &&
      stats?.mtimeMs === seen?.stats.mtimeMs;
    if ((this.unread || isUnchanged) && !this.#isStale) return;
    const readFrom = (start: number): Buffer => {
      const bytes = stats ? bytesOf(file, start, stats.size) : Buffer.alloc(0);
      this.#seen = stats && {stats, end: Buffer.from(bytes.subarray(-OVERLAP_BYTES))};
      return bytes;
    };

    if (!this.#isStale && stats && seen && stats.ino === seen.stats.ino && stats.size > seen.stats.size) {
      const bytes = readFrom(seen.stats.size - seen.end.length);
      const wasAddedTo = bytes.indexOf(Buffer.concat([seen.end, Buffer.from('\n{')])) === 0;
      const added = wasAddedTo ? yield* this.#entriesIn(bytes.subarray(seen.end.length), this.history) : [];
      const since = (this.#appendedAt ?? this.history.latestAt) - OUT_OF_TURN_MS;
      const canBeAdded = (entry: Entry): boolean =>
        this.history.ids.has(entry.id ?? '') || (entry.at > since && !isNameChange(entry));
      if (wasAddedTo && added.every(canBeAdded)) {
        enterAll(this.history, added);
        return;
      }
    }

    const history = emptyHistory();
    this.freshlySkipped = noneSkipped();
    const saved = (yield* this.#entriesIn(readFrom(0), history)).sort(oldestFirst);
    const entries = underLatestNames(saved.concat(this.#unsaved));
    for (let start = 0; start < entries.length; start += ENTRIES_A_STEP) {
      enterAll(history, entries.slice(start, start + ENTRIES_A_STEP));
      yield;
    }
    this.history = history;
    this.#isStale = false;
  }

  /** A line that cannot be read as an entry is counted in the history as skipped. */
  *#entriesIn(bytes: Buffer, {skipped}: History): Generator<void, Entry[]> {
    const entries: Entry[] = [];
    for (const records of recordsIn(bytes)) {
      for (const entry of records.map(decode)) {
        if (typeof entry === 'string') {
          skipped[entry] += 1;
          this.freshlySkipped[entry] += 1;
        } else {
          entries.push(entry);
          if (entry.kind === 'visit')
            this.freshlySkipped = {...noneSkipped(), misencoded: skipped.misencoded};
        }
      }
      yield;
    }
    return entries;
  }
}

function enterAll(history: History, entries: readonly Entry[]): void {
  for (const entry of entries) enter(history, entry);
}

function bytesOf(file: string, start: number, end: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** The folder is made whenever a write finds it missing, because a player may erase it while the game is running. */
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
