import {existsSync, realpathSync, rmSync} from 'node:fs';
import type {Activity, Stamp} from '../engine/records/entry.js';
import type {History} from '../engine/records/history.js';
import type {NameChange} from '../engine/records/name-change.js';
import {type HistoryProblem, totalSkipped} from '../engine/records/problems.js';
import {freshSeed} from '../seed.js';
import {appendTo, ensureWritable} from './disk.js';
import {encode} from './format.js';
import type {Location} from './location.js';
import {obstacleIn} from './obstacles.js';
import {clearLeftovers, markOpen} from './presence.js';
import {HistoryReader} from './reader.js';
import {rewrite} from './rewrite.js';

const NOT_SAVING: HistoryProblem = {kind: 'unchanged', obstacle: {kind: 'not-saving'}};

export interface FileOptions extends Location {
  readonly isReadOnly?: boolean;
}

/** All that the rest of the program sees of the disk. It never throws: a failure becomes a problem to tell. */
export class HistoryFile {
  unreadable: HistoryProblem | undefined;
  /** Once a save has failed, this stays set, even if later ones succeed. */
  unwritable: HistoryProblem | undefined;

  readonly #options: FileOptions;
  readonly #reader = new HistoryReader();
  /** Each entry's id is this prefix and a count, so that no two sessions on any machine write the same id. */
  readonly #session = freshSeed(7);
  readonly #told = new Set<HistoryProblem['kind']>();
  #count = 0;
  #isFailing = false;
  #marker: string | undefined;

  constructor(options: FileOptions = {}) {
    this.#options = options;
    if (options.hasNoHomeFolder) this.unreadable = {kind: 'unreadable', obstacle: {kind: 'no-home-folder'}};
  }

  get history(): History {
    return this.#reader.history;
  }

  get hiddenNames(): readonly string[] {
    return this.#reader.hiddenNames;
  }

  /** Set if another history was found where the game no longer looks. */
  get misplaced(): HistoryProblem | undefined {
    const {file, ignoredFile} = this.#options;
    return file && ignoredFile ? {kind: 'misplaced', file, ignoredFile} : undefined;
  }

  /** Says whether what is played now will be saved, as far as is known. */
  get isSaving(): boolean {
    return Boolean(this.#options.file) && !this.#options.isReadOnly && !this.#isFailing;
  }

  /** Says why no player can be renamed or removed, if that is known without trying. */
  get unchangeable(): HistoryProblem | undefined {
    const {file, isReadOnly, hasNoHomeFolder} = this.#options;
    if (hasNoHomeFolder) return {kind: 'unchanged', obstacle: {kind: 'no-home-folder'}};
    return !file || isReadOnly ? NOT_SAVING : undefined;
  }

  /** Reads the whole history. If this game saves, no other can rewrite the file until it is closed. */
  open(): void {
    this.#mark();
    this.catchUp();
  }

  /** Leaves this game's marker, and clears away what killed games left. */
  #mark(): void {
    const {file, isReadOnly} = this.#options;
    if (!file) return;
    try {
      if (!isReadOnly) {
        ensureWritable(file);
        this.#marker = markOpen(realpathSync(file), this.#session);
      }
      clearLeftovers(realpathSync(file));
    } catch {
      // If the cause also stops the file from being read or saved, the player is told then.
    }
  }

  close(): void {
    try {
      if (this.#marker) rmSync(this.#marker, {force: true});
    } catch {
      // A marker means nothing once its process has ended.
    }
  }

  /** Takes in whatever has happened to the file since last time. */
  catchUp(): void {
    const {file} = this.#options;
    if (!file) return;
    try {
      this.#reader.read(file);
      this.unreadable = undefined;
    } catch (error) {
      this.unreadable = {kind: 'unreadable', obstacle: obstacleIn(error, file)};
    }
  }

  /** Adds one action's entries to the history. They are saved in one write, so that a kill cannot part them. */
  save(played: readonly (Activity & Omit<Stamp, 'id'>)[]): void {
    const entries = played.map((each) => ({...each, id: `${this.#session}-${++this.#count}`}));
    const isSaved = this.#append([...entries, ...this.#reader.pars.takeUnsaved()].map(encode).join(''));
    for (const entry of entries) this.#reader.add(isSaved ? entry : {...entry, isUnsaved: true});
  }

  #append(text: string): boolean {
    const {file, isReadOnly, hasNoHomeFolder} = this.#options;
    if (isReadOnly) return false;
    if (hasNoHomeFolder) this.unwritable = {kind: 'unwritable', obstacle: {kind: 'no-home-folder'}};
    if (!file) return false;
    try {
      // A player may erase the folder while the game is running, and our marker with it.
      if (!this.#marker || !existsSync(this.#marker)) {
        ensureWritable(file);
        this.#mark();
      }
      appendTo(file, text);
      this.#isFailing = false;
    } catch (error) {
      this.unwritable = {kind: 'unwritable', obstacle: obstacleIn(error, file)};
      this.#isFailing = true;
    }
    return !this.#isFailing;
  }

  /** Renames or removes a player. Gives the number of unreadable lines that were kept, or why nothing was changed. */
  change(change: NameChange): {kept: number} | HistoryProblem {
    const {file} = this.#options;
    if (!file || this.unchangeable) return this.unchangeable ?? NOT_SAVING;
    try {
      const kept = rewrite(file, this.#session, change);
      this.#reader.changeUnsaved(change);
      this.catchUp();
      return {kept};
    } catch (error) {
      return {kind: 'unchanged', obstacle: obstacleIn(error, file)};
    }
  }

  /** Gives the problems that the player has not been told of yet. */
  takeProblems(): HistoryProblem[] {
    const problems = [this.#takeSkipped(), this.unwritable ?? this.unreadable, this.misplaced].flatMap(
      (problem) => (problem && !this.#told.has(problem.kind) ? problem : []),
    );
    for (const {kind} of problems) this.#told.add(kind);
    return problems;
  }

  /** Damage is told of once. Lines in another encoding are told of at every start, because they can be mended. */
  #takeSkipped(): HistoryProblem | undefined {
    const {skipped} = this.history;
    const total = totalSkipped(skipped);
    if (total === 0 || this.#told.has('skipped')) return undefined;
    const isNew = total !== this.#reader.warnedOf;
    if (isNew) this.#append(encode({kind: 'warned', skipped: total}));
    return isNew || skipped.misencoded > 0 ? {kind: 'skipped', skipped} : undefined;
  }
}
