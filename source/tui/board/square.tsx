import {Text, type TextProps} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Mark} from '../../engine/board/board.js';
import {itemAt} from '../../engine/lists.js';
import {PALETTE, TONES} from '../palette.js';
import type {Role} from './labels.js';

export const MARK_TEXTS: Readonly<Record<Mark, string>> = {star: '★', triple: '★ ★ ★', thorn: '-1'};

interface Props {
  readonly mark: Mark | undefined;
  readonly label?: string;
  readonly role?: Role;
  /** A framed square is the one that is aimed at, whatever its label says. */
  readonly isFramed: boolean;
  /** Squares alternate between two shades, 0 and 1. */
  readonly shade: number;
  readonly width: number;
  /** A square has a label row and a mark row. If it has only one row, a label hides the mark. */
  readonly rows: number;
  readonly isFilled: boolean;
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

export function markStyle(mark: Mark | undefined, shade: number): TextProps {
  if (mark === 'triple') return {color: PALETTE.ink, backgroundColor: itemAt(PALETTE.tripleSquares, shade)};
  return {
    color: mark === 'thorn' ? PALETTE.thorn : PALETTE.gold,
    backgroundColor: itemAt(PALETTE.squares, shade),
  };
}

const PEG: TextProps = {bold: true, color: PALETTE.onPeg, backgroundColor: PALETTE.peg};

export const Square = memo(function Square(props: Props): ReactNode {
  const {mark, label, role, isFramed, shade, width, rows, isFilled} = props;
  const ground = role === 'peg' ? PEG : markStyle(mark, shade);
  const labelRow = <Text {...labelStyle(props)}>{centred(labelText(props), width)}</Text>;
  const side = (bracket: string): ReactNode =>
    isFramed && (
      <Text {...TONES.chosen} color={PALETTE.chosen}>
        {bracket}
      </Text>
    );
  const markText =
    role === 'peg' ? (isFilled ? 'YOU →' : '(YOU) →') : mark ? MARK_TEXTS[mark] : isFilled ? '' : '·';
  const markRow = (
    <>
      {side('[')}
      {centred(markText, isFramed ? width - 2 : width)}
      {side(']')}
    </>
  );
  if (rows === 1) return <Text {...ground}>{label && role !== 'peg' ? labelRow : markRow}</Text>;
  return (
    <Text {...ground}>
      {labelRow}
      {'\n'}
      {markRow}
      {rows > 2 && '\n'}
      {rows > 2 &&
        (isFramed && isFilled ? (
          <Text color={PALETTE.chosen}>{`█${'▄'.repeat(width - 2)}█`}</Text>
        ) : (
          ' '.repeat(width)
        ))}
    </Text>
  );
});

/** Where a miss's label cannot be filled, it stands in round brackets. */
export function missText(label: string, isFilled: boolean): string {
  return isFilled ? label : `(${label})`;
}

function labelText({label = '', role, width, isFilled}: Props): string {
  if (role !== 'miss' || isFilled) return label;
  return missText(label.length > width - 2 ? label.slice(0, width - 3) : label, isFilled);
}

function labelStyle({role, mark, isFilled}: Props): TextProps {
  const onGround = (colour: string): TextProps => ({color: mark === 'triple' ? PALETTE.ink : colour});
  switch (role) {
    case 'aim':
      return isFilled ? TONES.chosen : {bold: true, inverse: true};
    case 'miss':
      return TONES.miss;
    case 'went':
      return TONES.went;
    case 'trace':
      return onGround(PALETTE.went);
    case 'faint':
      return onGround(PALETTE.faintOnSquare);
    case 'near':
      return {bold: true, ...onGround(PALETTE.onSquare)};
    default:
      return {};
  }
}
