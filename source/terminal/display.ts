import {EventEmitter} from 'node:events';
import {takeCaret} from './caret.js';
import {moveTo, paint} from './paint.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Window extends Partial<Size> {
  write(text: string): unknown;
}

const USUAL: Size = {columns: 80, rows: 24};
const SYNCHRONIZED = {begin: '\x1b[?2026h', end: '\x1b[?2026l'};
const CURSOR = {show: '\x1b[?25h', hide: '\x1b[?25l'};
const CLEAR = '\x1b[H\x1b[J';

/** Ink writes to this in place of stdout. It takes whole frames, centres them and paints only what changed. */
export class Display extends EventEmitter implements Size {
  readonly #window: Window;
  readonly #largest: (window: Size) => Size;
  readonly #filter: (frame: string) => string;
  #frame = '';
  #cursor = '';
  /** The rows that the window shows now. They are unknown after a resize or a suspension. */
  #shown: readonly string[] | undefined;
  #margin = '';
  #isOpen = false;

  constructor(window: Window, largest: (window: Size) => Size, filter: (frame: string) => string) {
    super();
    this.#window = window;
    this.#largest = largest;
    this.#filter = filter;
  }

  /** Gives the size of the whole window. One that reports no size is taken to have the usual one. */
  get window(): Size {
    return {columns: this.#window.columns || USUAL.columns, rows: this.#window.rows || USUAL.rows};
  }

  /** Ink's cost grows with every cell, so it never draws more than the largest frame. */
  get columns(): number {
    return Math.min(this.window.columns, this.#largest(this.window).columns);
  }

  get rows(): number {
    return Math.min(this.window.rows, this.#largest(this.window).rows);
  }

  /** From now on frames are painted, the first of them onto a cleared window. */
  open(): void {
    this.#isOpen = true;
    this.#shown = undefined;
  }

  close(): void {
    this.#isOpen = false;
  }

  write(frame: string): boolean {
    this.#frame = this.#filter(frame);
    // A component that measures itself draws twice in a row. Only the second frame is worth painting.
    queueMicrotask(() => this.flush());
    return true;
  }

  flush(): void {
    if (!this.#isOpen) return;
    const {rows: allRows, caret} = takeCaret(this.#frame);
    const rows = allRows.slice(0, this.rows);
    const left = Math.floor((this.window.columns - this.columns) / 2);
    const top = Math.floor((this.window.rows - this.rows) / 2);
    if (this.#margin !== `${left} ${top}`) this.#shown = undefined;
    this.#margin = `${left} ${top}`;
    const writes = (this.#shown ? '' : CLEAR) + paint(this.#shown ?? [], rows, {left, top});
    const cursor = caret ? moveTo(left + caret.column, top + caret.row) + CURSOR.show : '';
    // The cursor is hidden during painting, or it would be seen to dart about.
    if (writes || cursor !== this.#cursor)
      this.#window.write(SYNCHRONIZED.begin + CURSOR.hide + writes + cursor + SYNCHRONIZED.end);
    this.#shown = rows;
    this.#cursor = cursor;
  }
}
