import {describe, expect, test} from 'vitest';
import {KEY} from '../../../source/terminal/keys.js';
import {CallMarks} from '../../../source/tui/duels/call-marks.js';
import {DuelFelt} from '../../../source/tui/duels/duel-felt.js';
import {frameOf, LOOKS, rowsOf, styledFrameOf} from '../../support/components.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {duelling, facing, playOut} from '../../support/session.js';
import {gridOf, styleOf} from '../../support/styles.js';

const [GREEN, RED] = ['on-23', 'on-52'];

const feltsIn = ({styled}) => [GREEN, RED].filter((felt) => styled.includes(`48;5;${felt.slice(3)}m`));

describe.each(SIZES)('at %i by %i', (...size) => {
  test.each(['rps', 'rpsls'])('at %s, a call turns the felt red until it is taken back', async (rules) => {
    const screen = await openScreen({size, session: facing('clock', rules)});
    const seen = [];
    for (const key of ['1', KEY.tab, KEY.tab]) {
      await screen.type(key);
      seen.push(feltsIn(screen));
    }
    expect(seen).toEqual([[GREEN], [RED], [GREEN]]);
  });

  test.each([
    ['W', '●○○'],
    ['Ww', '●●○'],
    ['T', 'x○○'],
    ['Wl', '●x○'],
    ['Wwt', '●●x'],
    ['Www', '●●●'],
    ['Wlw', ''],
    ['Wwww', ''],
  ])('after %s against the Fox, the lamps on the red felt are %j', async (outcomes, lamps) => {
    const session = facing('fox');
    playOut(session, outcomes, outcomes.length);
    const {styled} = await openScreen({size, session});
    const cells = gridOf(styled).flat();
    const onRed = cells.filter(({value, style}) => '●○x'.includes(value) && style.endsWith(`bold ${RED}`));
    expect(onRed.map(({value}) => value).join('')).toBe(lamps);
  });
});

test.each([[{hasColour: false}], [{isAscii: true}]])(
  'with %j, the edge of the felt shows a call',
  async (look) => {
    const screen = await openScreen({session: facing('clock'), ...look});
    expect(screen.text).not.toContain('=====');
    await screen.type(KEY.tab);
    expect(screen.text).toContain('='.repeat(40));
  },
);

test.each(
  [
    [80, 24],
    [120, 36],
  ].flatMap((size) => ['', 'W', 'Ww'].map((outcomes) => [size, outcomes])),
)(
  'at %j, after a call and %j, the face has a drop of sweat for each throw so far',
  async (size, outcomes) => {
    const session = facing('mule');
    playOut(session, outcomes, outcomes.length);
    const screen = await openScreen({size, session});
    if (!outcomes) await screen.type(KEY.tab);
    const drops = gridOf(screen.styled)
      .flat()
      .filter(({value, style}) => value === ',' && style.includes(RED));
    expect(drops).toHaveLength(outcomes.length + 1);
  },
);

test('lamps that are won, missed and still to come each have a colour and a shape', () => {
  const marks = (size) => (
    <CallMarks call={{kind: 'missed', won: 1}} look={{...LOOKS.filled, size}} direction="row" />
  );
  expect(['●', 'x', '○'].map((lamp) => styleOf(styledFrameOf(marks('small')), lamp))).toEqual([
    '220 bold',
    '203 bold',
    '152 bold',
  ]);
  expect(rowsOf(frameOf(marks('medium')))).toEqual(['▄██▄ ▀▄▄▀ ▄▀▀▄', '▀██▀ ▄▀▀▄ ▀▄▄▀']);
});

test.each([
  [() => facing('clock'), 'wwlt', /2 of 10 wins.*4 lives/s],
  [() => facing('clock', 'rpsls'), 'wTT', /1 of 10 wins.*1 life/s],
  [() => duelling({rules: 'rps', opponent: 'random', to: 99}), 'wll', /1 - 2.*first to 99/s],
  [() => duelling({rules: 'rps', opponent: 'random'}), 'wwlttt', /2 - 1.*3 ties/s],
])('a small felt has the score between the hands (%#)', (open, outcomes, score) => {
  const {duel} = playOut(open(), outcomes, outcomes.length).screen;
  const look = {...LOOKS.filled, size: 'small'};
  expect(frameOf(<DuelFelt duel={duel} player="Ada" width={38} look={look} />)).toMatch(score);
});
