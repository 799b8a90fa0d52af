import {bestReply, type PerMove, payoff, perMove, softmax} from './cycle.js';

// Chooses among the advisers' forecasts by how their advice has paid, lately and over the long run.

const SPANS = [
  {keep: 0.85, weight: 0.22},
  {keep: 0.995, weight: 0.12},
];

/** The first adviser is the prior. People are who we mostly meet, so the others must earn their hearing. */
const HEAD_START = 2.2;

/** For each adviser, its winnings over each span. */
export type Trust = readonly (readonly number[])[];

export function mixForecasts(trust: Trust, forecasts: readonly PerMove[], size: number): PerMove {
  const shares = softmax(
    forecasts.map((_, adviser) =>
      SPANS.reduce(
        (total, {weight}, span) => total + weight * (trust[adviser]?.[span] ?? 0),
        adviser === 0 ? HEAD_START : 0,
      ),
    ),
  );
  return perMove(size, (move) =>
    forecasts.reduce((total, forecast, adviser) => total + (shares[adviser] ?? 0) * (forecast[move] ?? 0), 0),
  );
}

export function updateTrust(trust: Trust, forecasts: readonly PerMove[], played: number): Trust {
  return forecasts.map((forecast, adviser) => {
    const earned = payoff(bestReply(forecast), played, forecast.length);
    return SPANS.map(({keep}, span) => keep * (trust[adviser]?.[span] ?? 0) + earned);
  });
}
