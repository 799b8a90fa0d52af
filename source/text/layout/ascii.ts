/** Each ASCII character is listed with the drawing characters that it replaces. All are one column wide. */
const ASCII_FOR: Readonly<Record<string, string>> = {
  '-': '─━▃▄',
  '|': '│┃',
  '+': '┬┴┼├┤',
  '.': '╭╮▂○·',
  "'": '╰╯└',
  '"': '▀',
  '#': '█▇',
  '=': '▅▆',
  _: '▁',
  o: '●',
  '~': '…',
  '>': '►→',
  '<': '←◄',
  '^': '↑▲',
  '*': '•★',
  v: '↓▼',
};

const TO_ASCII = new Map(
  Object.entries(ASCII_FOR).flatMap(([plain, drawn]) => [...drawn].map((each) => [each, plain] as const)),
);

/** Redraws our art in ASCII. Letters of any script are left as they are. */
export function toAscii(text: string): string {
  return text.replace(/[^ -~]/g, (character) => TO_ASCII.get(character) ?? character);
}
