/** Turns reads into bytes of UTF-8, as a string with one character for each. PowerShell's files are UTF-16. */
export class InputDecoder {
  #opening = Buffer.alloc(0);
  #isKnown = false;
  #wide: InstanceType<typeof TextDecoder> | undefined;

  write(chunk: string | Uint8Array): string {
    if (typeof chunk === 'string') return bytesOf(chunk);
    let bytes = Buffer.from(chunk);
    if (!this.#isKnown) {
      bytes = Buffer.concat([this.#opening, bytes]);
      // Two bytes tell, but a lone Enter must not wait for a second.
      const isTooSoon = bytes.length < 2 && !/[\r\n]/.test(bytes.toString());
      this.#opening = isTooSoon ? bytes : Buffer.alloc(0);
      if (isTooSoon) return '';
      this.#isKnown = true;
      const encoding = wideEncodingOf(bytes);
      this.#wide = encoding && new TextDecoder(encoding);
    }
    return this.#wide ? bytesOf(this.#wide.decode(bytes, {stream: true})) : bytes.toString('latin1');
  }

  end(): string {
    const rest = this.#opening.toString('latin1');
    this.#opening = Buffer.alloc(0);
    return rest;
  }
}

function bytesOf(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** By its byte-order mark, or else by the zero that goes with an ASCII character. */
function wideEncodingOf([first, second]: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined;
}
