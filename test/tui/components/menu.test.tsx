import {useState} from 'react';
import {expect, test} from 'vitest';
import {KEY} from '../../../source/terminal/keys.js';
import {Footer} from '../../../source/tui/components/frame.js';
import {Menu} from '../../../source/tui/components/menu.js';
import {frameOf, rowsOf, settled, show} from '../../support/components.js';

const ITEMS = ['Dice', 'Hands', 'Coin', 'Stats', 'Quit'].map((label) => ({value: label, label}));

function Steered() {
  const [cursor, setCursor] = useState('Dice');
  return <Menu items={ITEMS} cursor={cursor} onMove={setCursor} />;
}

async function rowsAfterEach(keys, box) {
  const {stdin, lastFrame} = show(<Steered />, box);
  const frames = [];
  for (const key of keys) {
    await settled();
    stdin.write(key);
    await settled();
    frames.push(rowsOf(lastFrame().replace(/ +]/, ']')).join(', '));
  }
  return frames;
}

test('the arrows move the highlight, and it wraps round', async () => {
  expect(await rowsAfterEach([KEY.down, KEY.up, KEY.up])).toEqual([
    'Dice, ►[Hands], Coin, Stats, Quit',
    '►[Dice], Hands, Coin, Stats, Quit',
    'Dice, Hands, Coin, Stats, ►[Quit]',
  ]);
});

test('given too few rows it scrolls, and says which way there is more', async () => {
  expect(await rowsAfterEach(Array(4).fill(KEY.down), {height: 3})).toEqual([
    'Dice, ►[Hands], ↓ Coin',
    '↑ Hands, ►[Coin], ↓ Stats',
    '↑ Coin, ►[Stats], Quit',
    '↑ Coin, Stats, ►[Quit]',
  ]);
});

test('captions line up after labels of any width, and nothing is lit for text that matches nothing', () => {
  const items = [
    {value: 1, label: '李白', caption: 'one'},
    {value: 2, label: 'Grace', caption: 'two'},
  ];
  expect(frameOf(<Menu items={items} cursor={1} isLit={false} />)).toBe('  李白   one\n  Grace  two');
});

test.each([
  [40, '1-3 throw Tab call ? rules Esc menu'],
  [30, '1-3 throw Tab call Esc menu'],
  [20, '1-3 throw Esc menu'],
])('a footer of %i columns drops hints from the end, but never the way out', (width, shown) => {
  const hints = ['1-3 throw', 'Tab call', '? rules', 'Esc menu']
    .map((hint) => hint.split(' '))
    .map(([keys, does]) => ({keys, does}));
  expect(rowsOf(frameOf(<Footer hints={hints} gap={2} />, {width}))).toEqual([shown]);
});
