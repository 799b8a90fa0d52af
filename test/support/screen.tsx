import {render} from 'ink';
import {onTestFinished, vi} from 'vitest';
import {takeCaret} from '../../source/terminal/caret.js';
import {Keyboard} from '../../source/terminal/keyboard.js';
import {KeyDecoder} from '../../source/terminal/keys.js';
import {KeyPacer} from '../../source/terminal/use-keys.js';
import {App} from '../../source/tui/app.js';
import {FRAME_MS} from '../../source/tui/hooks/use-frames.js';
import {newSession} from './session.js';
import {plain} from './styles.js';

// Ink listens for the end of the process once for each screen.
process.setMaxListeners(0);

/** The full screen on the real keyboard, with its frames collected and a clock that only the test moves. */
export async function openScreen({
  session = newSession(),
  size = [80, 24],
  isAnimated = false,
  isAscii = false,
} = {}) {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  const [keyboard, frames, onExit, onCopy] = [new Keyboard(), [], vi.fn(), vi.fn(async () => undefined)];
  let styled = '';
  const stdout = {
    columns: 200,
    write(frame) {
      styled = takeCaret(frame).rows.join('\n');
      frames.push(plain(styled));
    },
    on() {},
    off() {},
  };
  const app = ([columns, rows]) => (
    <KeyPacer>
      <App
        session={session}
        window={{columns, rows}}
        isAscii={isAscii}
        isAnimated={isAnimated}
        onExit={onExit}
        onCopy={onCopy}
      />
    </KeyPacer>
  );
  const ink = render(app(size), {
    stdin: keyboard,
    stdout,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  const crash = new Promise((_, reject) => ink.waitUntilExit().catch(reject));
  onTestFinished(() => {
    ink.unmount();
    vi.useRealTimers();
  });
  async function settle() {
    do await Promise.race([crash, new Promise(setImmediate)]);
    while (!keyboard.isIdle);
    // React runs the effects of a timer's update a turn or two after painting it.
    for (const _ of [1, 2]) await new Promise(setImmediate);
  }
  await settle();

  const screen = {
    session,
    onExit,
    onCopy,
    frames,
    get text() {
      return frames.at(-1);
    },
    get styled() {
      return styled;
    },
    /** The text as one line, whatever the wrapping. */
    get words() {
      return screen.text.replace(/[\s│█]+/g, ' ');
    },
    async type(...inputs) {
      // A person's Esc comes alone, where ESC and a letter in one read are an Alt chord.
      // biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for Esc
      for (const input of inputs.flatMap((text) => text.split(/(?<=\x1b)(?![[O]|[bf]$)/))) {
        const decoder = new KeyDecoder();
        for (const key of [...decoder.push(input), ...decoder.flush()]) {
          keyboard.putBack(key);
          keyboard.feed('');
          await settle();
        }
      }
    },
    async tick() {
      vi.advanceTimersByTime(FRAME_MS);
      await settle();
    },
    async watch() {
      while (vi.getTimerCount() > 0) await screen.tick();
    },
    async resize(...next) {
      ink.rerender(app(next));
      await settle();
    },
  };
  return screen;
}
