// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters
import {StringDecoder} from 'node:string_decoder';

/**
 * Each key has one spelling here, whatever the terminal sent. Backspace is spelled 0x08, because Ink takes 0x7f
 * for Delete.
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
  shiftTab: '\x1b[Z',
  escape: '\x1b',
  backspace: '\b',
  delete: '\x1b[3~',
  wordLeft: '\x1bb',
  wordRight: '\x1bf',
  eraseToStart: '\x15',
  eraseToEnd: '\x0b',
  eraseWord: '\x17',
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
  ['\x1b\b', KEY.eraseWord],
  ['\x1b\x7f', KEY.eraseWord],
  ['\x1b[1~', KEY.home],
  ['\x1b[7~', KEY.home],
  ['\x1b[4~', KEY.end],
  ['\x1b[8~', KEY.end],
  // In application mode, the keypad sends ESC O and then its character's code plus 64.
  ...[...'\r*+,-./0123456789'].map(
    (key) => [`\x1bO${String.fromCharCode(key.charCodeAt(0) + 64)}`, key] as const,
  ),
]);

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 16_384;

/** Nobody types this many keys ahead of the game. */
export const MOST_TYPED_AHEAD = 256;
/** Not every terminal marks a paste. One that is not marked is known by its length. It ends at a pause or another key. */
const UNMARKED_PASTE = new RegExp(`^[\t\n\r -~\xa0-\uffff]{${MOST_TYPED_AHEAD},}`);

/**
 * What can follow ESC, either whole or cut short. Knowing the shapes lets us skip a sequence cleanly even if we
 * do not know its meaning.
 */
const GRAMMAR = [
  // A mouse report, or a function key on the Linux console.
  {whole: /\[M[^\x00-\x1f]{3}|\[\[[A-E]/, part: /\[M[^\x00-\x1f]{0,2}|\[\[/},
  // A control sequence (CSI). rxvt ends some with `$`, which the standard does not allow.
  {whole: /\[\d+\$|\[[0-?]{0,64}[ -/]{0,2}[@-~]?/, part: /\[(?!\d+\$)[0-?]{0,64}[ -/]{0,2}/},
  // An ESC O sequence (SS3), with or without modifier keys.
  {whole: /O[\d;]{0,8}[ -~]?/, part: /O[\d;]{0,8}/},
  // A control string (OSC, DCS or APC), such as the terminal's late reply to an earlier program's query.
  {whole: /[\]P_][ -~]{0,512}(?:\x07|\x1b\\)/, part: /[\]P_][ -~]{0,512}\x1b?/},
];
const anyOf = (form: 'whole' | 'part'): string => GRAMMAR.map((each) => each[form].source).join('|');

/**
 * Alt puts ESC before a key, even before one that is a sequence itself. ESC before Ctrl+C or Ctrl+Z is never
 * read as Alt, so that those always work.
 */
const SEQUENCE = new RegExp(`^\x1b(?:(?:\x1b(?=[[O](?!200~)))?(?:${anyOf('whole')})|[^\x1b\x03\x1a])`, 'u');
const UNFINISHED_SEQUENCE = new RegExp(`^\x1b\x1b?(?:${anyOf('part')})?$`, 'u');
const CONTROL = /[\x00-\x1f\x7f-\x9f]/;

/** Whether a key is something typed or pasted. */
export function isText(key: string): boolean {
  return !CONTROL.test(key);
}

/**
 * Only the pause after it tells Esc or an Alt key from the start of a longer sequence, so that wait is short.
 * Nobody types the later part of a sequence by hand, so the wait for the rest can be longer.
 */
const PATIENCE_MS = {key: 50, rest: 500};
const SURELY_UNFINISHED = /^\x1b+(?:\[(?![M<])|O)/;

/** Turns reads into keys. Unmarked pastes aside, the same keys come out however the bytes are cut up. */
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
    return SURELY_UNFINISHED.test(this.#pending) ? PATIENCE_MS.rest : PATIENCE_MS.key;
  }

  flush(): string[] {
    if (this.#paste !== undefined) return this.push(PASTE_END);
    // A control character that is no key ends an unmarked paste.
    if (UNMARKED_PASTE.test(this.#pending)) return this.push('\0');
    const keys = /^\x1b+$/.test(this.#pending) ? [...this.#pending] : [];
    this.#pending = '';
    return keys;
  }

  /**
   * Gives the next key. It gives an empty string for input that means nothing, and nothing at all if more must
   * be read.
   */
  #take(): string | undefined {
    if (this.#paste !== undefined) return this.#takePaste(this.#paste);
    const unmarked = UNMARKED_PASTE.exec(this.#pending)?.[0];
    if (unmarked) return this.#takeUnmarkedPaste(unmarked);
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

  #takePaste(soFar: string): string | undefined {
    const end = this.#pending.indexOf(PASTE_END);
    const taken = end >= 0 ? end : Math.max(0, this.#pending.length - PASTE_END.length);
    const text = (soFar + this.#pending.slice(0, taken)).slice(0, LONGEST_PASTE);
    this.#pending = this.#pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    this.#paste = end >= 0 ? undefined : text;
    return end < 0 ? undefined : asPasted(text);
  }

  #takeUnmarkedPaste(soFar: string): string | undefined {
    const [text, rest] = [soFar.slice(0, LONGEST_PASTE), this.#pending.slice(soFar.length)];
    this.#pending = rest || text;
    return rest ? asPasted(text) : undefined;
  }
}

/** A paste is one piece of text with no control keys in it, so its newlines never submit. */
function asPasted(text: string): string {
  return text
    .replace(/\x1b\[[0-?]*[ -/]*[@-~]/g, '')
    .replace(/[\r\n]+$/, '')
    .replace(/[\r\n\t]+/g, ' ')
    .replace(new RegExp(CONTROL, 'g'), '');
}

/** Shift+↑, Alt+↑ and the keypad's ↑ are still ↑. */
function withoutModifiers(sequence: string): string {
  return sequence
    .replace(/^\x1b\x1b/, '\x1b')
    .replace(/^\x1b(?:O|\[1;\d+)(?=[A-DFH]$)/, '\x1b[')
    .replace(/(?:;\d+~|[$^@])$/, '~');
}
