import {parOf, type RatedMatch} from '../../engine/duels/par.js';
import type {Entry} from '../../engine/records/entry.js';
import type {ImportNote, ParNote} from './notes.js';

const keyOf = ({rules, opponent, source}: RatedMatch): string => `${rules} ${opponent} ${source}`;

/**
 * An imported win has no par, and working one out takes milliseconds. So each is worked out once, and then saved as a
 * note for later starts to read.
 */
export class ImportedPars {
  readonly #known = new Map<string, number | undefined>();
  readonly #unsaved: ParNote[] = [];

  learn(note: ImportNote): void {
    if (note.kind === 'par') this.#known.set(note.of, note.par);
  }

  /** Gives the entry with its par, if it is a win that has none. */
  withPar(entry: Entry): Entry {
    if (entry.kind !== 'result' || !entry.isWon || entry.par !== undefined) return entry;
    return {...entry, par: this.#parOf(entry)};
  }

  takeUnsaved(): ParNote[] {
    return this.#unsaved.splice(0);
  }

  #parOf(win: RatedMatch): number | undefined {
    const key = keyOf(win);
    if (this.#known.has(key)) return this.#known.get(key);
    const par = parOf(win);
    this.#known.set(key, par);
    if (par !== undefined) this.#unsaved.push({kind: 'par', of: key, par});
    return par;
  }
}
