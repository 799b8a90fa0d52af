import {type Distribution, distributionOf} from '../chance/distribution.js';
import {range, sum} from '../lists.js';
import {type Bet, type Game, rulesOf} from './games.js';

// The room's goal is to land the total exactly on the target, in few turns. It pays no points and is not saved.

export const TARGET_STEP = 21;
export const TARGET_PAR = 7;

/**
 * An order off the menu is text typed at the menu that names nothing there. It costs this many points, and is the
 * only way for a total to come down.
 */
export const DOCKING = {least: 1, most: 5} as const;

export interface Target {
  readonly points: number;
  /** The turns taken since the last bullseye. */
  readonly turns: number;
}

/** The total went too far over the target to come back, so the target moved up. */
export interface Overshoot {
  readonly over: number;
  readonly from: number;
  readonly to: number;
}

export interface TargetTurn {
  /** The target to aim for next. */
  readonly target: Target;
  readonly overshoot?: Overshoot;
  /** If the turn was a bullseye, this is the target that it hit. */
  readonly bullseye?: Target;
}

export function targetAbove(total: number): Target {
  return {points: total + TARGET_STEP, turns: 0};
}

/** What becomes of the target when a turn leaves the player with this total. */
export function targetAfterTurn(before: Target, total: number): TargetTurn {
  let {points} = before;
  while (total - points > DOCKING.most) points += TARGET_STEP;
  const target = {points, turns: before.turns + 1};
  const overshoot =
    points === before.points ? undefined : {over: total - before.points, from: before.points, to: points};
  return total === points ? {target: targetAbove(total), overshoot, bullseye: target} : {target, overshoot};
}

/** A total and the target that it is aimed at. */
export interface Aim {
  readonly total: number;
  readonly target: Target;
}

/** It is negative when the total is over the target. */
export function pointsToGo({total, target}: Aim): number {
  return target.points - total;
}

/** An exact guess or a win pays this much. Only a very rare run of coins pays more. */
const MOST_IN_ONE_TURN = 10;

/** Whether one round of a game has a real chance of a bullseye. */
export function isWithinReach(aim: Aim): boolean {
  return pointsToGo(aim) > 0 && pointsToGo(aim) <= MOST_IN_ONE_TURN;
}

function chanceOfLanding({total, target}: Aim, amounts: Distribution, sign: 1 | -1): number {
  return sum(
    amounts.map((chance, points) =>
      chance > 0 && targetAfterTurn(target, total + sign * points).bullseye ? chance : 0,
    ),
  );
}

export function chanceOfBullseye(aim: Aim, game: Game, bet: Bet): number {
  return chanceOfLanding(aim, rulesOf(game).odds(bet), 1);
}

export function chanceOffTheMenu(aim: Aim): number {
  return chanceOfLanding(aim, distributionOf(range(DOCKING.least, DOCKING.most)), -1);
}

/** A game's best chance of a bullseye on the next turn, and every bet that has that chance. */
export function bestShot(aim: Aim, game: Game): {chance: number; bets: Bet[]} {
  const shots = rulesOf(game).question.choices.map(({value}) => ({
    bet: value,
    chance: chanceOfBullseye(aim, game, value),
  }));
  const chance = Math.max(...shots.map((shot) => shot.chance));
  return {chance, bets: shots.filter((shot) => shot.chance === chance).map(({bet}) => bet)};
}
