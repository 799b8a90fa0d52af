import {expect, test} from 'vitest';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {expectWhole, openScreen, SIZES} from '../../support/screen.js';
import {answer, facing, newSession, playOut} from '../../support/session.js';

/** The Mule has beaten Ada twice and been left three times, and she has beaten the Clock quickly and the Parrot slowly. */
function climbed() {
  const history = new HistoryFile();
  let count = 0;
  const open = (rung) => facing(rung, 'rps', {history, seed: `match ${count++}`});
  for (const _ of [1, 2]) playOut(open('mule'), 'lllll');
  for (const _ of [1, 2, 3]) {
    const session = open('mule');
    playOut(session, 'w', 1);
    answer(session, 'back');
  }
  playOut(open('clock'), 'W');
  playOut(open('parrot'), 't'.repeat(20));
  const session = newSession({history});
  answer(session, 'ladder');
  return session;
}

test.each(SIZES)(
  "at %i by %i, each rung has its own record, and a star only for the house's pace",
  async (...size) => {
    const screen = await openScreen({size, session: climbed()});
    const badges = ['1 Mule', '2 Clock', '3 Parrot'].map((label) =>
      screen.text
        .split('\n')
        .find((row) => row.includes(label))
        .match(/beaten|[★●]/g)
        ?.join(' '),
    );
    expect(badges).toEqual(size[0] === 40 ? [undefined, '★', '●'] : [undefined, 'beaten ★', 'beaten']);
    expectWhole(screen.text, ['2 of 6 beaten', 'Won 0, lost 2, 3 left unfinished.']);
    await screen.type(KEY.tab);
    expect(screen.words).not.toMatch(/Won \d|★/);
  },
);

test.each([
  [[80, 24], 'add Lizard and Spock', 'drop Lizard and Spock'],
  [[40, 14], 'more moves', 'fewer moves'],
])('at %j, Tab changes the rules as the footer says, and Enter plays by them', async (size, more, fewer) => {
  const screen = await openScreen({size});
  for (const [hint, rules] of [
    [more, 'rpsls'],
    [fewer, 'rps'],
  ]) {
    await screen.type(rules === 'rpsls' ? 'ladder\r' : 'ladder rpsls\r');
    expect(screen.words).toContain(`Tab ${hint}`);
    await screen.type(KEY.tab, KEY.up, KEY.enter);
    expect(screen.session.state.screen.duel.setup).toMatchObject({rules, opponent: 'clock'});
    await screen.type(KEY.escape);
  }
});
