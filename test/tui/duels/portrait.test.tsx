import {describe, expect, test} from 'vitest';
import {RUNGS} from '../../../source/engine/duels/roster.js';
import {FACE_WIDTHS, Face} from '../../../source/tui/duels/portrait.js';
import {frameOf, LOOKS, styledFrameOf} from '../../support/components.js';
import {openScreen} from '../../support/screen.js';
import {answer, duelling, facing, meeting, playOut} from '../../support/session.js';
import {gridOf} from '../../support/styles.js';

const RIVALS = [...RUNGS, 'stranger', 'random'];
const MOODS = ['calm', 'worried', 'smug', 'beaten'];
/** This Stranger is a Fox. */
const FOX = '2026-12-28';

const face = (of, mood, look) => (
  <Face of={of} mood={mood === 'calm' ? undefined : mood} look={{...LOOKS.filled, ...look}} />
);

const drawn = new Map();

/** Every rival's face in every mood, as rows of text. */
function facesAt(size) {
  if (!drawn.has(size))
    drawn.set(
      size,
      RIVALS.flatMap((of) =>
        MOODS.map((mood) => [`${mood} ${of}`, frameOf(face(of, mood, {size})).split('\n')]),
      ),
    );
  return drawn.get(size);
}

/** Names each face that stands whole somewhere in the frame. */
function facesIn({text}, size) {
  const rows = text.split('\n');
  const isAt = (art, x, y) =>
    art.every((row, down) => rows[y + down]?.slice(x, x + FACE_WIDTHS[size]).trimEnd() === row);
  const isShown = ([, art]) => rows.some((row, y) => [...row].some((_, x) => isAt(art, x, y)));
  return facesAt(size)
    .filter(isShown)
    .map(([name]) => name);
}

describe.each(['filled', 'bare'])('%s', (name) => {
  test('no two rivals look alike', () => {
    const faces = RIVALS.map((of) => frameOf(face(of, 'calm', LOOKS[name])));
    expect(new Set(faces).size).toBe(RIVALS.length);
  });

  test.each([...RUNGS, 'stranger'])('the %s has a face for each mood', (of) => {
    expect(new Set(MOODS.map((mood) => frameOf(face(of, mood, LOOKS[name])))).size).toBe(MOODS.length);
  });
});

test.each(RIVALS)('the face of the %s has more than one colour', (of) => {
  const styles = gridOf(styledFrameOf(face(of, 'calm'))).flatMap((row) => row.map(({style}) => style));
  expect(new Set(styles.join(' ').match(/\d+/g)).size).toBeGreaterThan(2);
});

describe.each([
  [[80, 24], 'medium'],
  [[120, 36], 'large'],
])('at %j', (size, artSize) => {
  test.each([
    ['wl', 'calm clock', () => facing('clock')],
    ['W', 'worried mule', () => facing('mule')],
    ['Wt', 'smug parrot', () => facing('parrot', 'rpsls')],
    ['Wtw', 'calm parrot', () => facing('parrot')],
    ['Www', 'beaten gambler', () => facing('gambler')],
    ['lllll', 'smug gambler', () => facing('gambler')],
    ['wwwwww', 'calm stranger', () => meeting(FOX)],
    ['Www', 'smug fox', () => meeting(FOX)],
    ['Wwww', 'calm fox', () => meeting(FOX)],
    ['lllll', 'smug fox', () => meeting(FOX)],
    ['Www', 'beaten clock', () => meeting('2026-12-27')],
  ])('after %s, the face is the %s', async (outcomes, expected, open) => {
    const session = open();
    playOut(session, outcomes, outcomes.length);
    expect(facesIn(await openScreen({size, session}), artSize)).toEqual([expected]);
  });

  test.each(['w', 'l'])('a duel that is left after a run of %s has no winner to be smug', async (outcome) => {
    const session = duelling({rules: 'rps', opponent: 'mind-reader'});
    playOut(session, outcome.repeat(12), 12);
    expect(answer(session, 'back').screen.kind).toBe('duel-result');
    expect(facesIn(await openScreen({size, session}), artSize)).toEqual(['calm mind-reader']);
  });
});

test.each([
  [[40, 14], 'small'],
  [[80, 24], 'medium'],
  [[120, 36], 'large'],
])('at %j, the Ladder shows the face of the rung that is picked', async (size, artSize) => {
  const screen = await openScreen({size});
  await screen.type('ladder\r');
  for (const rung of RUNGS) {
    expect(facesIn(screen, artSize)).toEqual([`calm ${rung}`]);
    await screen.type('k');
  }
});
