import type {Stats} from 'node:fs';
import {enter} from '../engine/records/enter.js';
import type {Entry} from '../engine/records/entry.js';
import {emptyHistory, type History} from '../engine/records/history.js';
import {afterChange, type NameChange} from '../engine/records/name-change.js';
import {totalSkipped} from '../engine/records/problems.js';
import {type Contents, contentsOf, decode} from './contents.js';
import {bytesOf, isUnchanged, statOf} from './disk.js';
import {findRecords} from './find-records.js';
import {ImportedPars} from './importer/pars.js';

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

/** Keeps a `History` in step with its file, which other windows and programs may change at any time. */
export class HistoryReader {
  history: History = emptyHistory();
  hiddenNames: readonly string[] = [];
  /** The player was last warned of this many skipped lines. */
  warnedOf = 0;
  readonly pars = new ImportedPars();

  /** When the file was last read from the start, its latest entry had this time. */
  #readUpTo = 0;
  /** The ids of the entries that have been added since, and the time of the last. */
  readonly #added = new Set<string>();
  #addedAt = 0;
  /** Entries that could not be written are kept, so that this session's stats and cards are still complete. */
  #unsaved: Entry[] = [];
  #seen: {readonly stats: Stats; readonly end: Buffer} | undefined;

  /** Adds an entry that was just played, without waiting to find it in the file. */
  add(entry: Entry): void {
    if (entry.isUnsaved) this.#unsaved.push(entry);
    this.#added.add(entry.id);
    this.#addedAt = entry.at;
    enter(this.history, entry);
  }

  changeUnsaved(change: NameChange): void {
    this.#unsaved = afterChange(this.#unsaved, change);
  }

  /** Takes in whatever was appended since last time, or reads afresh if anything else has happened to the file. */
  read(file: string): void {
    const stats = statOf(file);
    if (isUnchanged(stats, this.#seen?.stats)) return;
    if (stats && this.#readAdded(file, stats)) return;
    this.#readAfresh(stats ? this.#bytesFrom(file, 0, stats) : Buffer.alloc(0));
    if (!stats) this.#seen = undefined;
  }

  #bytesFrom(file: string, start: number, stats: Stats): Buffer {
    const bytes = bytesOf(file, start, stats.size);
    this.#seen = {stats, end: Buffer.from(bytes.subarray(-OVERLAP_BYTES))};
    return bytes;
  }

  /** Says whether the file had only gained new play, which is then entered. */
  #readAdded(file: string, stats: Stats): boolean {
    const seen = this.#seen;
    if (!seen || stats.ino !== seen.stats.ino || stats.size <= seen.stats.size) return false;
    const bytes = this.#bytesFrom(file, seen.stats.size - seen.end.length, stats);
    if (bytes.indexOf(Buffer.concat([seen.end, Buffer.from('\n{')])) !== 0) return false;

    const {entries, notes, skipped, hasImports} = contentsOf(
      findRecords(bytes.subarray(seen.end.length), decode),
    );
    const added = entries.filter(({id}) => !this.#added.has(id));
    const since = Math.max(this.#readUpTo, this.#addedAt - OUT_OF_TURN_MS);
    if (hasImports || totalSkipped(skipped) > 0 || added.some(({at}) => at <= since)) return false;
    this.#learn(notes);
    for (const entry of added) this.add(this.pars.withPar(entry));
    return true;
  }

  #readAfresh(bytes: Buffer): void {
    const {entries, notes, skipped, hiddenNames} = contentsOf(findRecords(bytes, decode));
    const history = emptyHistory(skipped);
    this.#learn(notes);
    for (const entry of entries) enter(history, this.pars.withPar(entry));
    // A write that failed halfway may have saved some of its entries after all.
    const saved = new Set(this.#unsaved.length > 0 ? entries.map(({id}) => id) : []);
    for (const entry of this.#unsaved) if (!saved.has(entry.id)) enter(history, entry);
    this.history = history;
    this.hiddenNames = hiddenNames;
    this.#readUpTo = entries.at(-1)?.at ?? 0;
    this.#added.clear();
  }

  #learn(notes: Contents['notes']): void {
    for (const note of notes)
      if (note.kind === 'warned') this.warnedOf = note.skipped;
      else this.pars.learn(note);
  }
}
