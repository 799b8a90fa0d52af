// The bundler points every use of these globals here. The real ones are untouched.

let segmenter: Intl.Segmenter | undefined;

/** Libraries construct a segmenter as they load, and the first costs many milliseconds. */
class LazySegmenter {
  segment(text: string): Intl.Segments {
    segmenter ??= new globalThis.Intl.Segmenter();
    return segmenter.segment(text);
  }
}

/** Yoga fetches its WebAssembly from a data URL, and the real `fetch` would load a whole HTTP client. */
async function fetchDataUrl(url: string): Promise<{ok: true; arrayBuffer(): Uint8Array}> {
  if (!url.startsWith('data:')) throw new Error('The game never uses the network');
  return {ok: true, arrayBuffer: () => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')};
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

/** After a compile in the background, Node waits for the optimiser too before it reads a key. */
async function instantiateAtOnce(bytes: Uint8Array, imports: object): Promise<{instance: object}> {
  // Optimising Yoga takes a core and 8 MB just as the first keys arrive, and our layouts are too small to gain.
  process.getBuiltinModule('node:v8').setFlagsFromString('--wasm-tiering-budget=2000000000');
  return {instance: new WebAssembly.Instance(new WebAssembly.Module(bytes), imports)};
}

export {
  fetchDataUrl as fetch,
  instantiateAtOnce as 'WebAssembly.instantiate',
  LazySegmenter as 'Intl.Segmenter',
};
