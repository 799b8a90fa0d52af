import {writeFileSync} from 'node:fs';
import {Command} from 'commander';
import {range} from '../../source/engine/lists.js';
import {examplesIn, fit} from './fit.js';
import {replay, replayScores, shown} from './measure.js';
import {mindReader} from './players.js';
import {readRecordings} from './recordings.js';

/** People who face a fixed pattern learn to exploit it, which is not how they play against us. */
const EXTRA_WEIGHT = 0.5;
const FOLDS = 4;

const command = new Command('npm run train --')
  .argument('<recordings>', 'games against adaptive opponents')
  .argument('[extra...]', 'other games, given less weight and never scored')
  .option('--cross-validate', 'print held-out replay scores and write nothing')
  .parse();

const [main = [], ...extra] = command.args.map((file) => readRecordings(file, command));
const games = main.map((recording) => examplesIn(recording, 1));
const extraExamples = extra.flat().flatMap((recording) => examplesIn(recording, EXTRA_WEIGHT));

if (command.opts().crossValidate) {
  const results = range(0, FOLDS - 1).flatMap((fold) => {
    const prior = fit([...games.filter((_, game) => game % FOLDS !== fold).flat(), ...extraExamples]);
    return main.flatMap((recording, game) =>
      game % FOLDS === fold ? [replay(mindReader(prior), recording, game)] : [],
    );
  });
  console.log(
    `First 20, first 50, all: ${replayScores(results)
      .map((score) => shown(score, 3))
      .join(', ')}`,
  );
} else {
  const prior = fit([...games.flat(), ...extraExamples]);
  writeFileSync(
    new URL('../../source/mind-reader/prior.json', import.meta.url),
    `${JSON.stringify(prior)}\n`,
  );
}
