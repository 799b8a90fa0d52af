import {describe, expect, test} from 'vitest';
import {KEY} from '../../../source/terminal/keys.js';
import {openScreen} from '../../support/screen.js';
import {duelling, facing, meeting, playOut} from '../../support/session.js';

const duelOf = ({session}) => session.state.screen.duel;

describe.each([[[40, 14]], [[80, 24]]])('at %j', (size) => {
  test.each([
    ['before any throw', () => facing('mule'), '', '', 'call', 'declared'],
    ['against a Stranger', () => meeting('2026-12-25'), 'w', '', 'call', 'declared'],
    ['while a move is being typed', () => facing('clock', 'rpsls'), 'l', 'sp', 'call', 'declared'],
    ['in a call with no throw', () => facing('mule'), 'w', KEY.tab, 'take back', 'none'],
    ['in a call that is under way', () => facing('mule'), 'W', '', undefined, 'under-way'],
    ['after a missed call', () => facing('mule'), 'Wt', '', 'call', 'declared'],
    ['after an escape', () => facing('fox'), 'Www', '', 'call', 'declared'],
    ['against Random', () => duelling({rules: 'rps', opponent: 'random', to: 5}), 'w', '', undefined, 'none'],
  ])('%s, Tab does what the footer says', async (_, open, outcomes, keys, hint, call) => {
    const session = open();
    playOut(session, outcomes, outcomes.length);
    const screen = await openScreen({size, session});
    await screen.type(keys);
    const footer = screen.text.split('\n').at(-1);
    await screen.type(KEY.tab);
    expect([/Tab (call|take back)/.exec(footer)?.[1], duelOf(screen).call.kind]).toEqual([hint, call]);
  });

  test.each([
    ['random', 12, '', 'menu', 'menu'],
    ['mind-reader', 9, '', 'menu', 'menu'],
    ['mind-reader', 10, '', 'end', 'duel-result'],
    ['mind-reader', 10, 'ro', 'clear', 'duel'],
  ])('against %s after %i throws and %j, Esc is hinted as %s', async (opponent, count, keys, hint, kind) => {
    const session = duelling({rules: 'rps', opponent});
    playOut(session, '', count);
    const screen = await openScreen({size, session});
    await screen.type(keys);
    const shown = /Esc (\w+)$/.exec(screen.text)[1];
    await screen.type(KEY.escape);
    expect([shown, session.state.screen.kind]).toEqual([hint, kind]);
  });

  test.each([
    ['rps', KEY.right, 'paper'],
    ['rps', KEY.left, 'scissors'],
    ['rpsls', KEY.left, 'spock'],
    ['rpsls', 'jjj', 'lizard'],
  ])('at %s, %j picks %s, and Enter throws it and then throws it again', async (rules, keys, move) => {
    const screen = await openScreen({size, session: facing('mule', rules)});
    await screen.type(keys);
    expect(screen.text).toMatch(new RegExp(`\\[\\d ${move.slice(0, 2)}\\w*\\]`, 'i'));
    await screen.type('\r\r');
    expect(duelOf(screen).throws.map(({player}) => player)).toEqual([move, move]);
  });
});
