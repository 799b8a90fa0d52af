import {readdirSync, readFileSync} from 'node:fs';
import {transformSync} from 'esbuild';
import {expect, test} from 'vitest';
import {parseArguments} from '../../source/cli/flags.js';
import {REGULARS} from '../../source/engine/duels/roster.js';
import {BOARD_TITLES, rulesTiles} from '../../source/text/rules.js';
import {fixture} from '../support/household.js';
import {machine} from '../support/machine.js';
import {answer, newSession, playOut, scriptOf, transcript} from '../support/session.js';

/** Every piece of a string in these folders that could be read as words. A lone lower-case word is a key. */
function phrasesIn(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, {recursive: true}).map((file) => `${folder}/${file}`),
  );
  return files
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => {
      // Compiling drops the comments, and turns each template into plain strings.
      const {code} = transformSync(readFileSync(file, 'utf8'), {
        loader: 'ts',
        minifyWhitespace: true,
        supported: {'template-literal': false},
      });
      return code.match(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\/(?=[\^[(])(?:[^/\\]|\\.)*\/[a-z]*/g) ?? [];
    })
    .filter((literal) => !literal.startsWith('/'))
    .map((literal) => literal.slice(1, -1))
    .filter((phrase) => /[ A-Z]/.test(phrase));
}

const saying = (word, texts) => texts.filter((text) => word.test(text));
const CARD = /\bcards?\b/i;
const PAR = /\bpar\b/i;

test('no phrase says "card", but the fixed line', () => {
  expect(saying(CARD, phrasesIn('source/text', 'source/line'))).toEqual(['Card ']);
});

test('no phrase of a match says "par", but the fixed line', () => {
  expect(saying(PAR, phrasesIn('source/text/duels'))).toEqual(['Par: ']);
});

test('par is beaten, made or fallen short of, and never "over" or "under"', () => {
  expect(saying(/(over|under) par/i, phrasesIn('source/text', 'source/line'))).toEqual([]);
});

test('the help says "card" only as another spelling of the command', () => {
  const help = [[], ['board'], ['daily'], ['stats']].map(
    (words) => parseArguments([...words, '--help']).text,
  );
  expect(saying(CARD, help.join('').replaceAll('board|card', '').split('\n'))).toEqual([]);
});

test.each(['v1', 'ccbe5f8', '870841d'])(
  'a visit to the history of %s says "card" only in the fixed line',
  async (version) => {
    const home = machine(fixture(version));
    home.on(24).card('today', 'Ada', 2);
    const words = `c|d|waiting card|3|back|card x|1|12|board|poker|back|keep|practice|card 1|${'3|'.repeat(9)}card 1|back|boards|0|back|stats|rules`;
    const text = await transcript(words.replaceAll('|', '\n'), home.on(25).open());
    expect(saying(CARD, text.split('\n'))).toEqual([
      expect.stringMatching(/^Card 1: /),
      expect.stringMatching(/^Already played\. Card 1: /),
    ]);
  },
);

test.each(
  [...REGULARS, 'stranger'].flatMap((rival) =>
    ['Www', 'tttttlT', 'wlllll'].map((outcomes) => [rival, outcomes]),
  ),
)('against the %s, after %s, only the fixed line says "par"', async (rival, outcomes) => {
  const rehearsal = newSession();
  answer(rehearsal, rival);
  const script = scriptOf(playOut(rehearsal, outcomes).screen.duel.throws);
  const text = await transcript(`${rival}\n${script}menu\nstats\nladder\n${rival}\nback\nplayers\nAda`);
  expect(saying(PAR, text.split('\n'))).toEqual([expect.stringMatching(/^Par: \d+ throws$/)]);
});

test('the rules open on the three games, and say "par" only of boards', () => {
  const tiles = rulesTiles();
  expect(tiles.slice(0, 3).map(({title}) => title)).toEqual(['Number Guess', 'Modified RPSLS', 'Coin Flips']);
  const withPar = tiles.filter((tile) => PAR.test(JSON.stringify(tile)));
  expect(withPar.map(({title}) => BOARD_TITLES.includes(title))).toEqual([true]);
});
