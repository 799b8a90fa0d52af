import {cleanup, render} from 'ink-testing-library';
import {act} from 'react';
import {onTestFinished, vi} from 'vitest';
import {takeCaret} from '../../source/terminal/caret.js';
import {KeyDecoder} from '../../source/terminal/keys.js';
import {App} from '../../source/tui/app.js';
import {layoutFor} from '../../source/tui/layout.js';
import {FRAME_MS} from '../../source/tui/pacing.js';
import {newSession} from './session.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** The full screen on ink-testing-library, with a clock that only the test moves. */
export async function openScreen({
  session = newSession(),
  size = [80, 24],
  isAnimated = false,
  isAscii = false,
} = {}) {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(async () => {
    await act(async () => cleanup());
    vi.useRealTimers();
  });
  const onExit = vi.fn();
  const app = ([columns, rows]) => (
    <App
      session={session}
      layout={layoutFor({columns, rows}, isAscii)}
      isAnimated={isAnimated}
      onExit={onExit}
    />
  );
  let ink: ReturnType<typeof render>;
  await act(async () => {
    ink = render(app(size));
  });

  const screen = {
    session,
    onExit,
    get frames() {
      return ink.frames.map((frame) => takeCaret(frame).rows.join('\n'));
    },
    get text() {
      return takeCaret(ink.lastFrame()).rows.join('\n');
    },
    async type(...inputs) {
      // A person's Esc comes alone, where ESC and a letter in one read are an Alt chord.
      // biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for Esc
      for (const input of inputs.flatMap((text) => text.split(/(?<=\x1b)(?![[O]|[bf]$)/))) {
        const decoder = new KeyDecoder();
        for (const key of [...decoder.push(input), ...decoder.flush()]) {
          await act(async () => {
            ink.stdin.write(key);
            // Ink holds a lone Esc until the next turn of the event loop.
            await new Promise(setImmediate);
          });
        }
      }
    },
    tick: () => act(async () => void vi.advanceTimersByTime(FRAME_MS)),
    async watch() {
      while (vi.getTimerCount() > 0) await screen.tick();
    },
    resize: (...next) => act(async () => ink.rerender(app(next))),
  };
  return screen;
}
