import {between, type Random, weightedIndex} from '../../source/engine/chance/random.js';
import {itemAt, range} from '../../source/engine/lists.js';
import {bestReply, likeliest, payoff, perMove} from '../../source/mind-reader/cycle.js';
import {learn, readerAfter} from '../../source/mind-reader/reader.js';
import {anyMove, markov, type Player, type Strategy} from './players.js';

// Sparring partners. Each plays both three and five moves.

interface View {
  readonly size: number;
  readonly random: Random;
  readonly round: number;
  readonly mine: number;
  readonly theirs: number;
}

/** A strategy that needs only the last round. It opens at random. */
function reactive(rule: (view: View) => number): Strategy {
  return (size, random) => {
    let view: View | undefined;
    return {
      choose: () => (view ? rule(view) % size : anyMove(size, random)),
      observe(mine, theirs) {
        view = {size, random, mine, theirs, round: (view?.round ?? 0) + 1};
      },
    };
  };
}

export const uniform = reactive(({size, random}) => anyMove(size, random));
const constant = reactive(({mine}) => mine);
const cyclic = reactive(({mine}) => mine + 1);
const copying = reactive(({theirs}) => theirs);
const beatLast = reactive(({theirs}) => theirs + 1);
const winStay = reactive(({mine, theirs, size}) => (payoff(mine, theirs, size) > 0 ? mine : mine + 1));
const biased = reactive(({size, random}) =>
  weightedIndex(
    random,
    perMove(size, (move) => (move === 1 ? 0.6 : 0.4 / (size - 1))),
  ),
);
const restless = reactive(({mine, size, random}) => mine + between(random, 1, size - 1));
const offbeat = reactive(({mine, round, size, random}) => (round % 2 ? mine + 1 : anyMove(size, random)));

/** Plays whichever move it has played least. */
const balancing: Strategy = (size, random) => {
  const played = perMove(size, () => 0);
  return {
    choose: () => likeliest(played.map((times) => between(random, 0, 99) / 100 - times)),
    observe(mine) {
      played[mine] = itemAt(played, mine) + 1;
    },
  };
};

function sequence(length: number): Strategy {
  return (size, random) => {
    const moves = range(1, length).map(() => anyMove(size, random));
    return reactive(({round}) => itemAt(moves, round % length))(size, random);
  };
}

function inTurns(rounds: number, strategies: readonly Strategy[]): Strategy {
  return (size, random) => {
    const players = strategies.map((strategy) => strategy(size, random));
    let round = 0;
    return {
      choose: () => itemAt(players, Math.floor(round / rounds) % players.length).choose(),
      observe(mine, theirs) {
        round += 1;
        for (const player of players) player.observe(mine, theirs);
      },
    };
  };
}

function noisy(percent: number, strategy: Strategy): Strategy {
  return (size, random) => {
    const player = strategy(size, random);
    return {
      ...player,
      choose: () => (between(random, 1, 100) <= percent ? anyMove(size, random) : player.choose()),
    };
  };
}

/** Answers whatever followed the longest earlier stretch like the present one, as `keyOf` sees rounds. */
function matcher(keyOf: (mine: number, theirs: number) => string): Strategy {
  return (size, random) => {
    const followed = new Map<string, number>();
    let stretches: string[] = [];
    return {
      choose() {
        const expected = followed.get(stretches.findLast((stretch) => followed.has(stretch)) ?? '');
        return expected === undefined ? anyMove(size, random) : (expected + 1) % size;
      },
      observe(mine, theirs) {
        for (const stretch of stretches) followed.set(stretch, theirs);
        stretches = ['', ...stretches].slice(0, 12).map((stretch) => stretch + keyOf(mine, theirs));
      },
    };
  };
}

const pairMatcher = matcher((mine, theirs) => `${mine}${theirs}`);
const PREDICTORS = [
  markov(0),
  markov(0, 0.9),
  markov(1),
  markov(2),
  pairMatcher,
  matcher((_, theirs) => `${theirs}`),
  matcher((mine) => `${mine}`),
];

/** Runs every predictor from both seats and in every rotation, and follows whichever has been doing best. */
function secondGuessing(keep: number): Strategy {
  return (size, random) => {
    const [ours, mirrored] = [
      PREDICTORS.map((each) => each(size, random)),
      PREDICTORS.map((each) => each(size, random)),
    ];
    let proposals: number[] = [];
    let scores: number[] = [];
    return {
      choose() {
        proposals = [...ours, ...mirrored].flatMap((player: Player) => {
          const move = player.choose();
          return perMove(size, (turn) => (move + turn) % size);
        });
        return proposals[likeliest(scores)] ?? anyMove(size, random);
      },
      observe(mine, theirs) {
        scores = proposals.map((move, index) => keep * (scores[index] ?? 0) + payoff(move, theirs, size));
        for (const player of ours) player.observe(mine, theirs);
        for (const player of mirrored) player.observe(theirs, mine);
      },
    };
  };
}

/** Knows the algorithm but not the seed: it runs its own copy and answers that copy's policy. */
export const insider: Strategy = (size) => {
  let copy = readerAfter(size, []);
  return {
    choose: () => bestReply(copy.policy),
    observe(player, opponent) {
      copy = learn(copy, {player, opponent});
    },
  };
};

export const PARTNERS: Readonly<Record<string, Strategy>> = {
  Constant: constant,
  'Biased, 60% on one move': biased,
  Cyclic: cyclic,
  'Never repeats': restless,
  'Evens out its moves, noisily': noisy(30, balancing),
  'Random, then one step up': offbeat,
  'Fixed sequence of 37': sequence(37),
  'Fixed sequence of 250': sequence(250),
  Copying: copying,
  'Beats the last move': beatLast,
  'Win-stay, lose-shift': winStay,
  'Win-stay, half noise': noisy(50, winStay),
  'Switches every 50 rounds': inTurns(50, [constant, beatLast, cyclic, copying, winStay]),
  'Random, then cyclic midway': inTurns(500, [uniform, cyclic]),
  'Frequency predictor': markov(0),
  'Markov predictor, order 1': markov(1),
  'Markov predictor, order 2': markov(2),
  'Markov, forgetful and noisy': noisy(30, markov(1, 0.9)),
  'History matcher': pairMatcher,
  'Second-guessing ensemble': secondGuessing(1),
  'The same, forgetful': secondGuessing(0.93),
};
