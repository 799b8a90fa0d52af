import {type Duel, goalsOf, type Throw, winsOf} from '../../engine/duels/duel.js';
import {movesOf, type RuleSet, SEATS} from '../../engine/games/moves.js';
import {pips} from '../../text/charts.js';
import {hintFor, leadText, shortNames} from '../../text/duels.js';
import {centred, joined, type Line, line, spread} from '../../text/spans.js';
import {truncate} from '../../text/width.js';
import {nameOf, percent} from '../../text/words.js';
import {faceOf} from '../art/faces.js';
import {type Layout, PANEL_WIDTH} from '../layout.js';
import {seatLabels} from './trail.js';

const LONGEST_BAR = 7;

/** Four rows: each side's pips in a match, and the tally in an endless duel. */
export function duelScore(duel: Duel, player: string, width: number): Line[] {
  const {setup, tally} = duel;
  const goals = goalsOf(setup);
  if (!goals) {
    const counts = Object.entries({Won: tally.win, Lost: tally.loss, Tied: tally.tie});
    return [
      line(truncate(leadText(tally), width), 'strong'),
      ...counts.map(([label, count]) => spread(label, line(String(count)), width)),
    ];
  }
  const hasLives = goals.rival < goals.player;
  const names = hasLives
    ? {player: 'WINS', rival: 'LIVES'}
    : shortNames(
        {player, rival: setup.friend ?? seatLabels(duel, player).rival},
        width - (width < PANEL_WIDTH ? 6 : 9),
      );
  return SEATS.flatMap((seat) => {
    const isLives = hasLives && seat === 'rival';
    const count = isLives ? goals.rival - tally.loss : winsOf(tally, seat);
    const tone = hasLives ? (isLives ? 'bad' : 'good') : seat === 'player' ? 'player' : 'rival';
    const figure = joined(
      line(String(count), 'strong'),
      line(`${width < PANEL_WIDTH ? '/' : ' of '}${goals[seat]}`, 'quiet'),
    );
    return [spread(names[seat], figure, width, 'strong'), pips(count, goals[seat], width, tone)];
  });
}

function forecastRows(rules: RuleSet, last: Throw | undefined): Line[] {
  const rows = movesOf(rules).map((move) => {
    const chance = last?.thinking?.forecast[move];
    const tone = move === last?.player ? 'plain' : 'quiet';
    const bar = '▇'.repeat(Math.round((chance ?? 0) * LONGEST_BAR)).padEnd(LONGEST_BAR);
    return joined(
      line(nameOf(move).padEnd(9), tone),
      line(bar, 'rival'),
      line((chance === undefined ? '?' : percent(chance)).padStart(4), tone),
    );
  });
  return [line('IT EXPECTED', 'heading'), ...rows];
}

/** `last` is withheld while the next throw is in the air. */
export function duelPanel(duel: Duel, player: string, last: Throw | undefined, {gap}: Layout): Line[] {
  const {setup, sealed} = duel;
  const face = gap ? faceOf(setup.opponent) : [];
  const hint = hintFor(setup);
  return [
    ...(face.length > 0 ? [...centred(face, PANEL_WIDTH), line()] : []),
    ...duelScore(duel, player, PANEL_WIDTH),
    line(),
    ...(setup.friend && gap
      ? [
          line(),
          ...centred(faceOf('mind-reader'), PANEL_WIDTH),
          line('The Mind Reader is watching you both.', 'quiet'),
        ]
      : []),
    ...(hint ? [line(hint)] : []),
    ...(sealed
      ? [...forecastRows(setup.rules, last), ...(gap ? [line()] : []), line('• Its move is sealed', 'quiet')]
      : []),
  ];
}
