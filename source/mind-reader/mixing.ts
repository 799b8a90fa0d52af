import {bestReply, type PerMove, payoff, perMove, softmax} from './cycle.js';

// An adviser is one way of forecasting the player's move. This file mixes their forecasts, weighted by what each
// one's advice would have won, lately and over the whole duel.

const SPANS = [
  {keep: 0.85, weight: 0.22},
  {keep: 0.995, weight: 0.12},
];

/**
 * The first adviser is the prior, which was trained on people. Most players are people, so it starts ahead of
 * the others.
 */
const HEAD_START = 2.2;

/** Holds each adviser's winnings over each of the spans. */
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
