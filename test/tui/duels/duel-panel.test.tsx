import {expect, test} from 'vitest';
import {PERSONAS} from '../../../source/text/duels/personas.js';
import {DuelPanel} from '../../../source/tui/duels/duel-panel.js';
import {frameOf, LOOKS, rowsOf} from '../../support/components.js';
import {answer, duelling, facing, playOut} from '../../support/session.js';

const panelOf = (duel, props) =>
  rowsOf(
    frameOf(<DuelPanel duel={duel} player="Ada" width={22} look={LOOKS.filled} {...props} />, {
      width: 22,
      height: 24,
    }),
  );
const after = (session, outcomes) => playOut(session, outcomes, outcomes.length).screen.duel;

test.each([
  ['clock', {throws: 6, par: 8}, '2 throws faster than the house'],
  ['clock', {throws: 8, par: 8}, 'as fast as the house'],
  ['mule', {throws: 9, par: 8}, '1 throw slower than the house'],
  ['fox', {throws: 21, par: 9}, '12 throws slower than the house'],
  ['mule', {throws: 13, par: undefined}, 'won in 13 throws'],
  ['mind-reader', {wins: 10, losses: 4}, 'won 10-4'],
])('a best win against the %s of %j is shown as %s', (opponent, figures, text) => {
  const {duel} = facing(opponent).state.screen;
  const best = {...duel.setup, isWon: true, ...figures};
  expect(panelOf(duel, {best}).join(' ')).toContain(`Your best: ${text}.`);
});

test.each([
  ['a first match', undefined],
  ['a rung that has only been lost', {opponent: 'clock', isWon: false, wins: 6, throws: 12, par: 7}],
])('%s has no best', (_, best) => {
  expect(panelOf(facing('clock').state.screen.duel, {best}).join(' ')).not.toMatch(/best/i);
});

test.each([
  ['', 0, 5],
  ['wwwlt', 3, 4],
  ['wT', 1, 3],
  ['lL', 0, 2],
])('after %j, the figures and the lamps both say %i wins and %i lives', (outcomes, wins, lives) => {
  const lamps = (lit, count) => [...'●'.repeat(lit).padEnd(count, '○')].join(' ');
  expect(panelOf(after(facing('clock'), outcomes)).join('\n')).toContain(
    [`Wins ${wins} of 10`, lamps(wins, 10), `Lives ${lives} of 5`, lamps(lives, 5)].join('\n'),
  );
});

test.each([
  [undefined, 'wwwltt', 'You lead by 2|Won 3|Lost 1|Tied 2'],
  [undefined, 'wllt', 'You trail by 1|Won 1|Lost 2|Tied 1'],
  [undefined, 'wl', 'All square|Won 1|Lost 1|Tied 0'],
  [4, 'wllt', 'You 1 of 4|● ○ ○ ○|Random 2 of 4|● ● ○ ○'],
])('a duel to %s after %s is scored %s', (to, outcomes, rows) => {
  const duel = after(duelling({rules: 'rpsls', opponent: 'random', to}), outcomes);
  expect(panelOf(duel).join('|')).toContain(rows);
});

test.each(Object.entries(PERSONAS))(
  'the %s speaks during a call and after a miss, and otherwise has its hint',
  (rung, {hint, says}) => {
    const said = ['w', 'W', 'Wl', 'Wlw'].map((outcomes) => panelOf(after(facing(rung), outcomes)).join(' '));
    const expected = [hint, `"${says.worried}"`, `"${says.smug}"`, hint];
    expect(said.map((words) => words.replace(/.*[●○] +/, '').trim())).toEqual(expected);
  },
);

test('each friend has a score under their own name, and nobody watches them', () => {
  const session = duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 3});
  const {duel} = answer(session, 'rock', 'paper', 'rock', 'paper', 'paper', 'rock').screen;
  const words = panelOf(duel, {last: duel.throws.at(-1)}).filter((row) => /[\w●]/.test(row));
  expect(words).toEqual(['Ada 1 of 3', '● ○ ○', 'Bob 2 of 3', '● ● ○']);
});
