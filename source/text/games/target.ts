import {GAMES} from '../../engine/games/games.js';
import {
  type Aim,
  bestShot,
  chanceOfBullseye,
  chanceOffTheMenu,
  DOCKING,
  isWithinReach,
  type Overshoot,
  pointsToGo,
  TARGET_PAR,
  TARGET_STEP,
  type Target,
} from '../../engine/games/target.js';
import {counted, listed, nameOf, percent} from '../words.js';

/** Explains the target to a player who has just come in. */
export function targetGoal({points}: Target): string {
  return `Land your score exactly on ${points}, in as few turns as you can.`;
}

export const OVERSHOOT_RULE = `Go more than ${DOCKING.most} over, and the target moves up by ${TARGET_STEP}.`;

/** Explains the target in one row of the smallest window. */
export function briefGoal({points}: Target): string {
  return `Land exactly on ${points}. Par is ${TARGET_PAR} turns.`;
}

/** Gives the total and the target, for the title bar of a window that has no room for the score panel. */
export function targetSummary({total, target}: Aim): string {
  return `${total} of ${target.points}, ${counted(target.turns, 'turn')}`;
}

export function toGoText(aim: Aim): string {
  const toGo = pointsToGo(aim);
  return toGo < 0 ? `${-toGo} over` : `${toGo} to go`;
}

export function turnsText({turns}: Target): string {
  return `${counted(turns, 'turn')}, par ${TARGET_PAR}`;
}

export function bestText(fewestTurns: number): string {
  return `Best: ${counted(fewestTurns, 'turn')}`;
}

/** A small chance keeps one decimal, so that it is not rounded down to none. */
export function chanceText(chance: number): string {
  return chance > 0 && chance < 0.095 ? `${(chance * 100).toFixed(1)}%` : percent(chance);
}

/** Scripts read this line, so its wording cannot change and its digits are never grouped. */
export function bullseyeLine({points, turns}: Target): string {
  return `Bullseye: ${points} in ${turns} ${turns === 1 ? 'turn' : 'turns'}, par ${TARGET_PAR}`;
}

export function turnsAgainstPar({turns}: Target): string {
  if (turns === TARGET_PAR) return 'level with par';
  return `${Math.abs(turns - TARGET_PAR)} ${turns < TARGET_PAR ? 'under' : 'over'} par`;
}

export function overshootText({over, from, to}: Overshoot): string {
  return `${over} over ${from} is too far to come back, so the target moves up to ${to}.`;
}

/** While the total is a little over the target, this says that an order off the menu could bring it back. */
export function comebackText(aim: Aim): string | undefined {
  return pointsToGo(aim) < 0
    ? `${toGoText(aim)}. An order off the menu could bring it back: type pizza at the menu.`
    : undefined;
}

/** What an order off the menu would do, for a player who has typed one. */
export function dockingWarning(aim: Aim): string {
  const chance = chanceOffTheMenu(aim);
  const hope = chance > 0 ? `, with a ${chanceText(chance)} chance to hit ${aim.target.points}` : '';
  return `Not on the menu: Enter will cost ${DOCKING.least} to ${DOCKING.most} points${hope}.`;
}

/** Lists the guesses with the best chance of a bullseye, such as `guess 6, 7 or 8`. */
export function bestGuessesText(aim: Aim): string {
  return `guess ${listed(bestShot(aim, 'dice').bets.map(String), 'or')}`;
}

export function guessChanceText(aim: Aim, guess: number): string {
  const chance = chanceOfBullseye(aim, 'dice', guess);
  const best = bestShot(aim, 'dice');
  if (best.chance === 0) return `No roll pays ${pointsToGo(aim)}, so get closer first`;
  const better = chance < best.chance ? `. ${best.bets[0]} has ${chanceText(best.chance)}` : '';
  return `Guess ${guess}: ${chanceText(chance)} to hit ${aim.target.points}${better}`;
}

function chancesText(aim: Aim): string | undefined {
  if (!isWithinReach(aim)) return undefined;
  const chances = GAMES.flatMap((game) => {
    const {chance} = bestShot(aim, game);
    if (chance === 0) return [];
    return `${nameOf(game)} ${chanceText(chance)}${game === 'dice' ? ` (${bestGuessesText(aim)})` : ''}`;
  });
  return `Chance to hit it now: ${chances.join(', ')}.`;
}

/** All that the score panel shows of the target, for line mode. */
export function targetWords(aim: Aim): string[] {
  const advice = comebackText(aim) ?? chancesText(aim);
  return [
    `Target ${aim.target.points}: ${toGoText(aim)}, ${turnsText(aim.target)}.`,
    ...(advice ? [advice] : []),
  ];
}
