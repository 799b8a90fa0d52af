import {Command} from 'commander';
import {randomFor} from '../../source/engine/chance/random.js';
import {drawMove} from '../../source/engine/games/moves.js';
import {itemAt, range, sum} from '../../source/engine/lists.js';
import {BARE_NODE, firstKey, MACHINE, median, printTable} from '../bench/probes.js';
import {bestFixedLine, falseAlarms, replay, replayScores, shortMatchesWon, shown, spar} from './measure.js';
import {insider, PARTNERS, uniform} from './partners.js';
import {markov, mindReader, type Strategy} from './players.js';
import {readRecordings} from './recordings.js';

const CONTENDERS = {'Mind Reader': mindReader(), Frequency: markov(0), Markov: markov(1)};
const SIZES = [3, 5];

const command = new Command('npm run bench:mind-reader --')
  .argument('[recordings]', 'games to replay, which training must not have seen')
  .parse();
const [file] = command.args;

if (file) {
  const recordings = readRecordings(file, command);
  printTable([
    [`Replay of ${recordings.length} people, net wins a round`, 'First 20', 'First 50', 'All'],
    ...Object.entries(CONTENDERS).map(([name, strategy]) => [
      name,
      ...replayScores(recordings.map((recording, game) => replay(strategy, recording, game))).map((score) =>
        shown(score, 3),
      ),
    ]),
  ]);
} else {
  console.log('No recordings were given, so there is no replay.\n');
}

const sparring = (name: string, partner: Strategy, games: number): string[] => [
  name,
  ...SIZES.flatMap((size) =>
    Object.values(CONTENDERS).map((strategy) => shown(spar(strategy, partner, size, games, 1000), 0)),
  ),
];
printTable([
  [
    'Net wins in 1,000 rounds',
    ...SIZES.flatMap((size) => Object.keys(CONTENDERS).map((name) => `${name}, ${size} moves`)),
  ],
  ...Object.entries(PARTNERS).map(([name, partner]) => sparring(name, partner, 20)),
  sparring('Uniformly random', uniform, 100),
]);
printTable([
  ['Against those who know it', ...SIZES.map((size) => `${size} moves`)],
  [
    'First-to-10 matches won by the best fixed line',
    ...SIZES.map((size) => shown(shortMatchesWon(bestFixedLine(size), size, 2000), 3)),
  ],
  ['The same by an insider', ...SIZES.map((size) => shown(shortMatchesWon(insider, size, 2000), 3))],
  [
    'Its net wins in 1,000 against an insider',
    ...SIZES.map((size) => shown(spar(mindReader(), insider, size, 100, 1000), 1)),
  ],
]);

printTable([
  ['Random players told of a habit', ...SIZES.map((size) => `${size} moves`)],
  ...[100, 500].map((rounds) => [
    `In ${rounds} rounds`,
    ...SIZES.map((size) => shown(falseAlarms(size, rounds, 2000), 3)),
  ]),
]);

// Timed through the built library, as a caller would meet it.
const {createMindReader}: typeof import('../../source/index.js') = await import(
  new URL('../../dist/index.js', import.meta.url).href
);
const bareTimes: number[] = [];

/** The mean time for `choose` and `observe` over the 50 rounds that end at each mark. */
function timeMoves(rules: 'rps' | 'rpsls', marks: readonly number[]): number[] {
  const [reader, random] = [createMindReader({rules, seed: 'bench'}), randomFor('bench')];
  const times = range(1, Math.max(...marks)).map(() => {
    const player = drawMove(random, rules);
    const start = performance.now();
    reader.observe({player, computer: reader.choose()});
    return performance.now() - start;
  });
  return marks.map((mark) => sum(times.slice(mark - 50, mark)) / 50);
}

const rows: [string, number, number][] = [];
for (const rules of ['rps', 'rpsls'] as const) {
  const late = timeMoves(
    rules,
    range(0, 20).map((step) => 100_000 - 50 * step),
  );
  const early: number[] = [];
  for (let repeat = 0; repeat < late.length; repeat++) {
    early.push(itemAt(timeMoves(rules, [100]), 0));
    const {probe, ms} = await firstKey(BARE_NODE);
    await probe.close();
    bareTimes.push(ms);
  }
  rows.push([rules, median(early), median(late)]);
}
const bare = median(bareTimes);
printTable([
  [`Time for a move, over bare Node's ${bare.toFixed(1)} ms`, 'Round 100', 'Round 100,000'],
  ...rows.map(([rules, ...times]) => [
    rules,
    ...times.map((ms) => `1/${Math.round(bare / ms)} (${Math.round(ms * 1000)} µs)`),
  ]),
]);
console.log(MACHINE);
