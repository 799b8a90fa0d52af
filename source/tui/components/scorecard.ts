import {
  CARD_GAMES,
  type Card,
  cardPoints,
  isPractice,
  nextSlot,
  PAR,
  SLOT_PARS,
} from '../../engine/cards/card.js';
import {pointsOf} from '../../engine/games/games.js';
import {itemAt} from '../../engine/lists.js';
import {againstPar} from '../../text/cards.js';
import {joined, type Line, line, spread} from '../../text/spans.js';
import {tableOf} from '../games/tables.js';
import {type Layout, PANEL_WIDTH} from '../layout.js';

const LAP = 3;

function slotPoints(card: Card, index: number, width: number): Line {
  const round = card.slots[index];
  if (round) return line(String(pointsOf(round)).padStart(width), pointsOf(round) > 0 ? 'strong' : 'plain');
  return index === nextSlot(card) ? line('?'.padStart(width), 'heading') : line('-'.padStart(width), 'quiet');
}

export function scorecard(card: Card, {gap}: Layout): Line[] {
  const rows = CARD_GAMES.flatMap((game, index) => {
    const isNext = index === nextSlot(card);
    const label = line(`${index + 1} ${tableOf(game).shortName}`.padEnd(10), isNext ? 'strong' : 'plain');
    const row = joined(
      line(isNext ? '►' : ' ', 'player'),
      label,
      line(String(itemAt(SLOT_PARS, index)).padStart(3), 'quiet'),
      slotPoints(card, index, 6),
    );
    return gap && index % LAP === 0 ? [line(), row] : [row];
  });
  return [
    spread(isPractice(card) ? 'PRACTICE' : 'CARD', line('Par   You', 'quiet'), PANEL_WIDTH, 'heading'),
    ...rows,
    ...(gap ? [line('─'.repeat(PANEL_WIDTH), 'quiet')] : []),
    spread(
      'Total',
      line(`${PAR}${String(cardPoints(card.slots)).padStart(6)}`, 'strong'),
      PANEL_WIDTH,
      'strong',
    ),
    line(againstPar(card).padStart(PANEL_WIDTH)),
  ];
}

/** The scorecard in one row. */
export function scoreStrip(card: Card): Line {
  const cells = CARD_GAMES.map((_, index) =>
    joined(slotPoints(card, index, 3), line(index % LAP === LAP - 1 ? ' │' : '', 'quiet')),
  );
  return joined(line('│', 'quiet'), ...cells);
}
