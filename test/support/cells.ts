import {range} from '../../source/engine/lists.js';

/** What a pseudo-terminal shows, by row and column. A colour is xterm's number, or undefined for the terminal's own. */
export const cellsOf = ({emulator: {buffer, rows, cols}}) =>
  range(0, rows - 1).map((row) => {
    const line = buffer.active.getLine(buffer.active.baseY + row);
    return range(0, cols - 1).map((column) => {
      const cell = line.getCell(column);
      return {
        character: cell.getChars() || ' ',
        colour: cell.isFgDefault() ? undefined : cell.getFgColor(),
        background: cell.isBgDefault() ? undefined : cell.getBgColor(),
        isBold: Boolean(cell.isBold()),
        isInverse: Boolean(cell.isInverse()),
      };
    });
  });

export const textOf = (cells) => cells.map(({character}) => character).join('');

/** Gives the cell at which this text or pattern first appears. */
export function cellAt(terminal, wanted) {
  for (const row of cellsOf(terminal)) {
    const column = typeof wanted === 'string' ? textOf(row).indexOf(wanted) : textOf(row).search(wanted);
    if (column >= 0) return row[column];
  }
  throw new Error(`There is no ${wanted} on:\n${terminal.screen}`);
}
