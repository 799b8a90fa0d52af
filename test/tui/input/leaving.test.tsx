import {expect, test} from 'vitest';
import {KEY} from '../../../source/terminal/keys.js';
import {openScreen} from '../../support/screen.js';
import {facing} from '../../support/session.js';

test('only a second Esc gives a match up, whatever message is showing', async () => {
  const session = facing('clock');
  const screen = await openScreen({session});
  await screen.type('1', '&', KEY.escape);
  expect(session.state.screen.kind).toBe('duel');
  await screen.type(KEY.escape);
  expect(session.state.screen.kind).toBe('menu');
});
