import {Box, render} from 'ink';
import {createRef} from 'react';
import {expect, onTestFinished, vi} from 'vitest';
import {takeCaret} from '../../source/terminal/caret.js';
import {Keyboard} from '../../source/terminal/keyboard.js';
import {KEY, KeyDecoder} from '../../source/terminal/keys.js';
import {KeyPacer} from '../../source/terminal/use-keys.js';
import {App} from '../../source/tui/app.js';
import {FRAME_MS} from '../../source/tui/hooks/use-frames.js';
import {finished} from '../../source/tui/launch.js';
import {flawsIn} from './flaws.js';
import {newSession} from './session.js';
import {plain} from './styles.js';

// Ink listens for the end of the process once for each screen.
process.setMaxListeners(0);

/** The smallest window, the least that has medium art, the usual one and the largest. */
export const SIZES = [
  [40, 14],
  [80, 22],
  [80, 24],
  [120, 36],
];

/** The sizes at which a layout changes or is at its tightest, beside the usual ones. */
export const EVERY_SIZE = [...SIZES, [41, 15], [52, 20], [79, 24], [80, 23], [116, 30], [160, 48]];

/** A session that stays in one state, for a screen that is only looked at. */
export const frozenAt = (state) => ({state, watch: () => undefined});

/** Every word of each text must be in the frame, whole and in order, however it wraps and whatever stands beside it. */
export function expectWhole(frame, texts) {
  const shown = frame.split(/[\s│┃]+/);
  const isWhole = (text) => {
    let place = 0;
    return text.match(/\S+/g).every((word) => {
      place = shown.indexOf(word, place) + 1;
      return place > 0;
    });
  };
  expect(
    texts.filter((text) => text?.trim() && !isWhole(text)),
    `\n${frame}\n`,
  ).toEqual([]);
}

const CLOCK_STEP_MS = 10;

/**
 * The full screen on the real keyboard, with its frames collected and a clock that only the test moves. With
 * `hasTimedKeys` the keyboard runs on that clock too, for `press`.
 */
export async function openScreen({
  session = newSession(),
  size = [80, 24],
  isAnimated = false,
  isAscii = false,
  hasColour = true,
  hasTimedKeys = false,
} = {}) {
  const keyClock = hasTimedKeys ? ['setTimeout', 'clearTimeout', 'performance'] : [];
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval', ...keyClock]});
  const [keyboard, frames, onExit, onCopy] = [new Keyboard(), [], vi.fn(), vi.fn(async () => undefined)];
  let [drawn, styled] = ['', ''];
  const stdout = {
    columns: 200,
    write(frame) {
      drawn = frame;
      styled = takeCaret(finished(frame, {isAscii, hasColour})).rows.join('\n');
      frames.push(plain(styled));
    },
    on() {},
    off() {},
  };
  // Ink does not give out its tree, but a hidden box in it can.
  const probe = createRef();
  const app = ([columns, rows]) => (
    <KeyPacer>
      <App
        session={session}
        window={{columns, rows}}
        isAscii={isAscii}
        hasColour={hasColour}
        isAnimated={isAnimated}
        onExit={onExit}
        onCopy={onCopy}
      />
      <Box ref={probe} display="none" />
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
      return screen.text.replace(/[\s│┃█]+/g, ' ');
    },
    /** Lists the text that is clipped, covered or badly wrapped. */
    get flaws() {
      return flawsIn(probe.current.parentNode, takeCaret(drawn).rows.join('\n'));
    },
    /** Pages down to the end of whatever scrolls, and back. It gives what `read` finds on each page. */
    async scroll(read) {
      const pages = [read(screen)];
      for (let last = ''; screen.text.includes('┃') && screen.text !== last; ) {
        last = screen.text;
        await screen.type(KEY.pageDown);
        if (screen.text !== last) pages.push(read(screen));
      }
      await screen.type(KEY.pageUp.repeat(pages.length - 1));
      return pages;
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
    /** Each key comes so many milliseconds after the last. Unlike a typed one, it can be taken for a held key. */
    async press(...presses) {
      for (const [pause, key] of presses) {
        await screen.pass(pause);
        keyboard.feed(key);
      }
      await screen.pass(CLOCK_STEP_MS);
    },
    async pass(ms) {
      for (let left = ms; left > 0; left -= CLOCK_STEP_MS) {
        for (const _ of [1, 2, 3, 4]) await Promise.race([crash, new Promise(setImmediate)]);
        vi.advanceTimersByTime(Math.min(left, CLOCK_STEP_MS));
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
