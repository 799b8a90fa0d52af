// This file is part of the public types, which must compile without Node's type package. So it imports nothing.

export interface Options {
  /** The same seed gives the same draws. By default the operating system supplies one. */
  readonly seed?: string | number;
  /** A readable stream or a `readline` interface. By default, standard input. */
  readonly input?: AsyncIterable<string | Uint8Array>;
  /** A writable stream. By default, standard output. */
  readonly output?: {write(text: string): unknown};
}
