// Part of the public types, which must check without Node's own. So this file imports nothing.

export interface Options {
  /** The same seed gives the same draws. By default the operating system supplies one. */
  readonly seed?: string | number;
  /** A readable stream or a `readline` interface. By default, standard input. */
  readonly input?: AsyncIterable<string | Uint8Array>;
  /** A writable stream. By default, standard output. */
  readonly output?: {write(text: string): unknown};
}
