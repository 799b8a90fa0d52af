import {expect, test} from 'vitest';
import {KEY} from '../../../source/terminal/keys.js';
import {machine} from '../../support/machine.js';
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

test('a question that was left with Yes highlighted opens on No again', async () => {
  const session = machine().open('Ada');
  const screen = await openScreen({session});
  await screen.type('remove Ada\r', KEY.right);
  expect(screen.text).toContain('[Yes]');
  await screen.type(KEY.escape, 'remove Ada\r');
  expect(screen.text).toContain('[No]');
});
