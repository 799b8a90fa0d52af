import {expectedPayoff, type NumberedHands, type PerMove, zeros} from './cycle.js';
import {mixForecasts, type Trust, updateTrust} from './mixing.js';
import {type Prior, priorForecast} from './prior.js';
import TRAINED from './prior.json' with {type: 'json'};
import {type Pace, type Rotations, regressionForecast, unweighted, updateRotations} from './regression.js';
import {fundsAfter, policyFor, STARTING_FUNDS} from './safety.js';
import {blankMemory, type Memory, memorise, type Signals, signalsOf} from './signals.js';
import {
  type Ballot,
  type Picks,
  picksOf,
  type TrackRecords,
  updateTrackRecords,
  voteForecast,
} from './votes.js';

const PACES: readonly Pace[] = [
  {rate: 0.002, keep: 1},
  {rate: 0.02, keep: 0.98},
];

const BALLOTS: readonly Ballot[] = [
  {keep: 0.999, sharpness: 0.3},
  {keep: 0.97, sharpness: 0.6},
  {keep: 0.8, sharpness: 1.5},
];

interface Regression {
  readonly pace: Pace;
  readonly rotations: Rotations;
}

interface Vote {
  readonly ballot: Ballot;
  readonly trackRecords: TrackRecords;
}

interface Learned {
  readonly prior: Prior;
  readonly memory: Memory;
  readonly regressions: readonly Regression[];
  readonly votes: readonly Vote[];
  readonly trust: Trust;
  readonly funds: number;
}

/** A reader never changes. Learning from a round gives a new one. */
export interface Reader extends Learned {
  readonly signals: Signals;
  readonly picks: Picks;
  readonly regressions: readonly (Regression & {readonly forecast: PerMove})[];
  /** This lists every adviser's forecast, with the prior's first. */
  readonly advice: readonly PerMove[];
  /** How likely it thinks each of the player's moves is. */
  readonly forecast: PerMove;
  /** How likely it is to make each move itself. */
  readonly policy: PerMove;
}

/**
 * Gives a reader that has learned from these rounds. Its funds start afresh, because it was not the one that
 * played them.
 */
export function readerAfter(size: number, past: readonly NumberedHands[], prior: Prior = TRAINED): Reader {
  const memory = blankMemory(size);
  const signals = signalsOf(memory);
  const regressions = PACES.map((pace) => ({pace, rotations: unweighted(size)}));
  const votes = BALLOTS.map((ballot) => ({ballot, trackRecords: zeros(picksOf(signals, size).length)}));
  const blank = think({prior, memory, regressions, votes, trust: [], funds: STARTING_FUNDS});
  return think({...past.reduce(learn, blank), funds: STARTING_FUNDS});
}

export function learn(reader: Reader, hands: NumberedHands): Reader {
  const {prior, memory, signals, picks, advice} = reader;
  const played = hands.player;
  return think({
    prior,
    memory: memorise(memory, hands),
    regressions: reader.regressions.map(({pace, rotations, forecast}) => ({
      pace,
      rotations: updateRotations(rotations, signals, forecast, played, pace),
    })),
    votes: reader.votes.map(({ballot, trackRecords}) => ({
      ballot,
      trackRecords: updateTrackRecords(trackRecords, picks, played, memory.size, ballot),
    })),
    trust: updateTrust(reader.trust, advice, played),
    funds: fundsAfter(reader.funds, -expectedPayoff(played, reader.policy)),
  });
}

function think(learned: Learned): Reader {
  const {prior, memory, votes, trust, funds} = learned;
  const {size} = memory;
  const signals = signalsOf(memory);
  const picks = picksOf(signals, size);
  const regressions = learned.regressions.map(({pace, rotations}) => ({
    pace,
    rotations,
    forecast: regressionForecast(rotations, signals),
  }));
  const advice = [
    priorForecast(prior, signals, memory),
    ...regressions.map(({forecast}) => forecast),
    ...votes.map(({ballot, trackRecords}) => voteForecast(trackRecords, picks, size, ballot)),
  ];
  const forecast = mixForecasts(trust, advice, size);
  const policy = policyFor(forecast, funds);
  return {prior, memory, regressions, votes, trust, funds, signals, picks, advice, forecast, policy};
}
