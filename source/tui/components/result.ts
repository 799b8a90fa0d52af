import {type Card, cardOdds, cardPoints, PAR, shareOfCardsBeaten} from '../../engine/cards/card.js';
import {RUNGS, winnerOf} from '../../engine/duels/duel.js';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {completesLadder, resultsFor} from '../../engine/duels/saved-matches.js';
import {keptToTell} from '../../engine/duels/tells.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import {range, sum} from '../../engine/lists.js';
import type {Ending} from '../../engine/state.js';
import {boardPicture, rankText, topOf} from '../../text/boards.js';
import {againstPar, beatenText} from '../../text/cards.js';
import {columnChart} from '../../text/charts.js';
import {boardOf, caveatOf, headline, headToHead, shareText, watchersReport} from '../../text/endings.js';
import {AFTER, currentHabit, DOSSIER_KEY, omissions, predictability} from '../../text/mind-reader.js';
import {lessonText, tellStory} from '../../text/regulars.js';
import {
  beside,
  centred,
  joined,
  type Line,
  line,
  padded,
  type Tone,
  textIn,
  wrapLines,
} from '../../text/spans.js';
import {points} from '../../text/words.js';
import {bigDigits} from '../art/big-digits.js';
import {FACE_WIDTH, faceOf} from '../art/faces.js';
import {sparkles} from '../art/sparkles.js';
import {trail} from '../duels/trail.js';
import type {Layout} from '../layout.js';
import {scoreStrip} from './scorecard.js';

// What a result screen shows, the most important first, since a small window has to scroll.

interface Canvas {
  readonly layout: Layout;
  readonly width: number;
  readonly twinkle: number;
}

const BOARD_WIDTH = 34;

export function isTriumph(ending: Ending): boolean {
  if (ending.kind === 'card-over') return shareOfCardsBeaten(cardPoints(ending.card.slots)) >= 0.75;
  const winner = winnerOf(ending.duel);
  return winner === 'player' || (winner !== undefined && ending.duel.setup.friend !== undefined);
}

const say = (texts: readonly string[], tone: Tone = 'plain'): Line[] => texts.map((text) => line(text, tone));

export function resultLines(ending: Ending, player: string, canvas: Canvas): Line[] {
  const {layout, width} = canvas;
  const caveat = caveatOf(ending);
  const board = boardOf(ending);
  const standings =
    board.length > 0
      ? [
          ...say(caveat.length > 0 ? [] : rankText(board, player), 'strong'),
          ...boardPicture(topOf(board, player, 2 + 2 * layout.gap), player, BOARD_WIDTH),
        ]
      : [];
  const sharing = [...say(shareText(ending), 'cool'), ...say(caveat, 'quiet')];
  const blocks =
    ending.kind === 'card-over'
      ? [[...cardHeading(ending, canvas), ...cardCurve(ending.card, canvas)], sharing, standings]
      : [duelHeading(ending, player, canvas), sharing, ...duelBlocks(ending, player, canvas), standings];
  const spacer = layout.gap ? [line()] : [];
  return blocks.filter(({length}) => length > 0).flatMap((block) => [...spacer, ...wrapLines(block, width)]);
}

/** A big score, with its words beside it or, where there is room, under it. */
function heading(
  score: string,
  words: readonly Line[],
  isWon: boolean,
  {layout, width, twinkle}: Canvas,
): Line[] {
  const digits = bigDigits(score, isWon ? 'player' : 'plain', layout);
  const digitsWidth = textIn(digits[0] ?? []).length;
  if (layout.isCompact) return beside([digits, wrapLines(words, width - digitsWidth - 2)], digitsWidth + 2);
  const flank = Math.floor((width - digitsWidth) / 2) - 3;
  const confetti = (side: number): Line[] => sparkles(isWon ? flank : 0, digits.length, twinkle, side);
  const [left, right] = [confetti(0), confetti(1)];
  const rows = digits.map((row, index) =>
    joined(padded(left[index] ?? [], flank + 3), row, '   ', right[index] ?? []),
  );
  return [...rows, ...wrapLines(words, width).flatMap((each) => centred([each], width))];
}

function cardHeading(ending: Ending & {kind: 'card-over'}, canvas: Canvas): Line[] {
  const total = cardPoints(ending.card.slots);
  const words = [
    line(`${points(total)}, ${againstPar(ending.card)}`, 'heading'),
    canvas.layout.isCompact ? line(beatenText(total)) : scoreStrip(ending.card),
  ];
  return heading(String(total), words, isTriumph(ending), canvas);
}

/** All the cards that there could be, by total, with this one's place among them. */
function cardCurve(card: Card, {layout, width}: Canvas): Line[] {
  const total = cardPoints(card.slots);
  const [span, highest] = [layout.isCompact ? 2 : 1, 2 * PAR + 1];
  const odds = cardOdds(highest + 6);
  // Scores bunch at multiples of five, so each column is smoothed over five.
  const heights = range(0, Math.floor(highest / span)).map((column) =>
    sum(odds.slice(Math.max(0, column * span - 2), column * span + 3)),
  );
  const at = Math.min(heights.length - 1, Math.floor(total / span));
  const tallest = Math.max(...heights);
  const columns = heights.map((height, column) => ({
    height: Math.max(0.06, height / tallest),
    tone: column <= at ? ('player' as const) : ('quiet' as const),
  }));
  const marker =
    at > heights.length - 7
      ? joined(' '.repeat(at - 4), line('you ▲', 'strong'))
      : joined(' '.repeat(at), line('▲ you', 'strong'));
  const chart = centred([...columnChart(columns, 1 + layout.gap, 1), marker], width);
  return layout.isCompact ? chart : [...chart, ...centred([line(beatenText(total))], width)];
}

function duelHeading(ending: Ending & {kind: 'duel-over'}, player: string, canvas: Canvas): Line[] {
  const {duel, results} = ending;
  const words = [
    line(headline(duel, results, player), 'heading'),
    ...say(headToHead(duel, results, player, canvas.width / 4)),
  ];
  const top = heading(`${duel.tally.win}-${duel.tally.loss}`, words, isTriumph(ending), canvas);
  if (!completesLadder(duel, resultsFor(results, player))) return top;
  const faces = RUNGS.map(faceOf);
  const perRow = Math.floor(canvas.width / FACE_WIDTH) >= faces.length ? faces.length : faces.length / 2;
  return [
    ...top,
    ...range(0, faces.length / perRow - 1).flatMap((row) =>
      beside(faces.slice(row * perRow, (row + 1) * perRow), FACE_WIDTH),
    ),
  ];
}

function duelBlocks({duel}: Ending & {kind: 'duel-over'}, player: string, {layout, width}: Canvas): Line[][] {
  const {opponent, throws, setup} = duel;
  const throwsMade = trail(duel, player, width, setup.to !== undefined);
  if (opponent.kind === 'regular') {
    const tell = line(tellStory(opponent.plan, throws), 'strong');
    const key = keptToTell(opponent.plan, throws).includes(false)
      ? [line('A star marks a slip.', 'quiet')]
      : [];
    const lesson = [line(lessonText(opponent.plan, throws))];
    return layout.isCompact ? [[tell], lesson, throwsMade, key] : [[tell, ...throwsMade, ...key], lesson];
  }
  if (opponent.kind !== 'mind-reader') return [say(watchersReport(duel, player, width / 4)), throwsMade];
  const {mind} = opponent;
  return [
    [line(predictability(mind), 'strong')],
    dossierTable(mind),
    say([...currentHabit(mind), ...omissions(mind)]),
    throwsMade,
  ];
}

function dossierTable(mind: Mind): Line[] {
  const row = (label: string, cells: readonly (string | number)[], tone: Tone): Line =>
    joined(
      line(label.padEnd(13), 'quiet'),
      line(cells.map((cell, index) => String(cell).padStart(index === 0 ? 7 : 8)).join(''), tone),
    );
  return [
    row('Your move', ['stayed', 'up', 'down'], 'quiet'),
    ...OUTCOMES.map((outcome) => row(AFTER[outcome], Object.values(dossierOf(mind, outcome)), 'strong')),
    line(DOSSIER_KEY, 'quiet'),
  ];
}
