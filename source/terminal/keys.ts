// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters
import {StringDecoder} from 'node:string_decoder';

/**
 * One spelling for each key, chosen so that Ink reads it rightly. Ink takes 0x7f for Delete, and
 * ink-text-input types the letter of a Ctrl chord, so editing chords become keys that have no letter.
 */
export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\b',
  delete: '\x1b[3~',
  /** As Ctrl+Home, Ctrl+End and Alt+Backspace. */
  eraseToStart: '\x1b[1;5H',
  eraseToEnd: '\x1b[1;5F',
  eraseWord: '\x1b\b',
  interrupt: '\x03',
  suspend: '\x1a',
  repaint: '\x0c',
} as const;

const SPELLINGS = new Map<string, string>([
  ...Object.values(KEY).map((key) => [key, key] as const),
  ['\n', KEY.enter],
  ['\x7f', KEY.backspace],
  ['\x01', KEY.home],
  ['\x05', KEY.end],
  ['\x02', KEY.left],
  ['\x06', KEY.right],
  ['\x10', KEY.up],
  ['\x0e', KEY.down],
  ['\x04', KEY.delete],
  ['\x15', KEY.eraseToStart],
  ['\x0b', KEY.eraseToEnd],
  ['\x17', KEY.eraseWord],
  ['\x1b\x7f', KEY.eraseWord],
  ['\x1b[1~', KEY.home],
  ['\x1b[7~', KEY.home],
  ['\x1b[4~', KEY.end],
  ['\x1b[8~', KEY.end],
  ['\x1b[M', KEY.enter],
]);

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 16_384;

const SEQUENCE = /^\x1b(?:\[\[[A-E]|\[[0-?]{0,32}[ -/]?[@-Z\\-~]|O[A-Za-z]|[\x7f\x08])/;
const UNFINISHED_SEQUENCE = /^\x1b(?:\[\[|\[[0-?]{0,32}[ -/]?|O)?$/;
const CONTROL = /[\x00-\x1f\x7f-\x9f]/;

/** Only time tells the Esc key from the start of a sequence. Nobody types the later parts, so those can wait. */
const PATIENCE_MS = {escape: 50, rest: 1000};

/** Turns reads into keys. However the bytes are cut up, the same keys come out. */
export class KeyDecoder {
  readonly #utf8 = new StringDecoder('utf8');
  #pending = '';
  #paste: string | undefined;
  #followsReturn = false;

  push(chunk: Uint8Array | string): string[] {
    this.#pending += typeof chunk === 'string' ? chunk : this.#utf8.write(chunk);
    const keys: string[] = [];
    for (let key = this.#take(); key !== undefined; key = this.#take()) if (key) keys.push(key);
    return keys;
  }

  /** How long to wait for more before calling `flush`, if anything is unfinished. */
  get patience(): number | undefined {
    if (this.#paste !== undefined) return PATIENCE_MS.rest;
    if (this.#pending === '') return undefined;
    return this.#pending === KEY.escape ? PATIENCE_MS.escape : PATIENCE_MS.rest;
  }

  flush(): string[] {
    if (this.#paste !== undefined) return this.push(PASTE_END);
    const keys = this.#pending === KEY.escape ? [KEY.escape] : [];
    this.#pending = '';
    return keys;
  }

  /** The next key, an empty string for input that means nothing, or nothing if more must be read. */
  #take(): string | undefined {
    if (this.#paste !== undefined) return this.#takePaste(this.#paste);
    if (this.#pending === '' || UNFINISHED_SEQUENCE.test(this.#pending)) return undefined;
    const [character = ''] = this.#pending;
    const raw = SEQUENCE.exec(this.#pending)?.[0] ?? character;
    this.#pending = this.#pending.slice(raw.length);

    const isSecondHalfOfEnter = this.#followsReturn && raw === '\n';
    this.#followsReturn = raw === '\r';
    if (raw === PASTE_START) this.#paste = '';
    if (isSecondHalfOfEnter) return '';
    return CONTROL.test(raw) ? (SPELLINGS.get(raw) ?? SPELLINGS.get(withoutModifiers(raw)) ?? '') : raw;
  }

  /** A paste is one piece of text with no control keys in it, so its newlines never submit. */
  #takePaste(soFar: string): string | undefined {
    const end = this.#pending.indexOf(PASTE_END);
    const taken = end >= 0 ? end : Math.max(0, this.#pending.length - PASTE_END.length);
    const text = (soFar + this.#pending.slice(0, taken)).slice(0, LONGEST_PASTE);
    this.#pending = this.#pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    this.#paste = end >= 0 ? undefined : text;
    if (end < 0) return undefined;
    return text
      .replace(/\x1b\[[0-?]*[ -/]*[@-~]/g, '')
      .replace(/[\r\n]+$/, '')
      .replace(/[\r\n\t]+/g, ' ')
      .replace(new RegExp(CONTROL, 'g'), '');
  }
}

/** Shift+↑ and the keypad's ↑ are still ↑. */
function withoutModifiers(sequence: string): string {
  return sequence.replace(/^\x1b(?:O|\[1;\d+)(?=[A-Z])/, '\x1b[').replace(/;\d+~$/, '~');
}
