import {announcedSwap, atMatchPoint, type Duel, winnerOf} from '../../engine/duels/duel.js';
import {movesOf} from '../../engine/games/moves.js';
import {stakesOf, termsOf, VERDICTS} from '../../text/duels/calls.js';
import {characterOf, goalText, matchPointText} from '../../text/duels/duel.js';
import {currentHabit, remarkOn} from '../../text/duels/mind-reader.js';
import {FOX_SWAPPED, type Mood, moodOf, stepsText} from '../../text/duels/personas.js';
import type {Tone} from '../../text/layout/spans.js';
import {moveCode, percent} from '../../text/words.js';
import type {Message} from '../hooks/use-game.js';

/** What to say under a duel, the most pressing first. Without a panel, that includes what the panel would say. */
export function remarksOn(duel: Duel, player: string, hasPanel: boolean): Message[] {
  const {setup, opponent, throws, call, verdict} = duel;
  if (call !== undefined) {
    const stakes = hasPanel ? stakesOf(duel) : [...stakesOf(duel), termsOf(duel)];
    return stakes.map((text, place) => ({text, tone: place === 0 ? 'heading' : 'strong'}));
  }

  const character = characterOf(duel);
  const forecast = throws.at(-1)?.thinking?.forecast;
  const swap = announcedSwap(duel);
  const expected =
    forecast &&
    movesOf(setup.rules).map((move) => `${moveCode(setup.rules, move)} ${percent(forecast[move] ?? 0)}`);
  const hasSteps = setup.opponent === 'gambler' || (setup.opponent === 'stranger' && swap === undefined);
  const remarks: [string | false | undefined, Tone][] = [
    [verdict && VERDICTS[verdict], verdict === 'missed' ? 'bad' : 'heading'],
    [hasPanel && matchPointText(duel, player), 'heading'],
    [swap !== undefined && throws.length < swap + 2 && FOX_SWAPPED, 'heading'],
    [opponent.kind === 'mind-reader' && currentHabit(opponent.mind)[0], 'strong'],
    [remarkOn(duel), 'plain'],
    [!hasPanel && character?.clue, 'plain'],
    [throws.length === 0 && goalText(setup), 'plain'],
    [hasSteps && stepsText(setup.rules, hasPanel), 'quiet'],
    [character && !winnerOf(duel) && 'Sure of its tell? Press Tab to call.', 'strong'],
    [
      character && throws.length > 0 && throws.length < 4 && 'Each column is a throw. Look for its pattern.',
      'quiet',
    ],
    [!hasPanel && expected && `It expected ${expected.join(' ')}`, 'quiet'],
  ];
  return remarks.flatMap(([text, tone]) => (text ? [{text, tone}] : []));
}

const SMALL_FACES: Readonly<Record<Mood, string>> = {worried: '(O_O;)', smug: '(^_^)', beaten: '(x_x)'};

/** For the title bar of a window with no panel. */
export function briefStatus(duel: Duel): string | undefined {
  const mood = moodOf(duel);
  if (mood) return SMALL_FACES[mood];
  const [seat] = atMatchPoint(duel);
  if (seat) return seat === 'rival' && duel.opponent.kind === 'regular' ? 'LAST LIFE' : 'MATCH POINT';
  return duel.sealed && 'sealed';
}
