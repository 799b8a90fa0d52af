import {Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import type {Outcome} from '../engine/games/moves.js';
import type {Line, Tone} from '../text/page.js';

// Words use only colours that read on both dark and light backgrounds. Yellow and cyan are for large art.

export const ACCENT = 'magenta';

export const TONES: Readonly<Record<Tone, TextProps>> = {
  plain: {},
  heading: {bold: true, color: ACCENT},
  quiet: {dimColor: true},
  chart: {},
  good: {color: 'green'},
  bad: {color: 'redBright'},
};

/** Many terminals brighten bold text, and bright green is lost on white. */
export function stressed(tone: Tone): TextProps {
  return {...TONES[tone], bold: tone !== 'good'};
}

export const OUTCOME_TONES: Readonly<Record<Outcome, Tone>> = {win: 'good', loss: 'bad', tie: 'plain'};

export function toneOfChange(change: number): Tone {
  if (Math.abs(change) < 0.05) return 'plain';
  return change > 0 ? 'good' : 'bad';
}

export const HIGHLIGHT: TextProps = {bold: true, inverse: true, color: ACCENT};

function TonedLine({text, tone}: Line): ReactNode {
  if (tone !== 'chart') return <Text {...TONES[tone]}>{text || ' '}</Text>;
  const [figures, bars] = text.split(/([▁-█].*[▁-█]|[▁-█])/);
  return (
    <Text>
      {figures}
      <Text color={ACCENT}>{bars}</Text>
      {text.slice(`${figures}${bars ?? ''}`.length)}
    </Text>
  );
}

export function TonedLines({lines}: {readonly lines: readonly Line[]}): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place alone
  return lines.map((line, row) => <TonedLine key={row} {...line} />);
}
