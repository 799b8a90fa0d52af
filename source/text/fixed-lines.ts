/** Every line that scripts read begins in one of these ways, apart from the lines of a duel's round. */
const FIXED_START =
  /^(?=(?:Total|Number Guess|Modified RPSLS|Coin Flips|Board|Turn \d+|Retry|Card .*|Match over|Tell|Par|House|Sealed|Unsealed):|Call (?:made|missed)|Final score|".*" is not on the menu)/gm;

/**
 * A line that begins with a player's name could pass for a fixed line, if they are called `Total: 99 points`. Such a
 * line is moved out of the first column, where scripts look.
 */
export function indentLookalikes(text: string): string {
  return text.replace(FIXED_START, ' ');
}
