import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {scoreHands} from '../engine/modified-rpsls.js';
import {type Outcome, outcomeOf, type RuleSet, type Hands as Thrown} from '../engine/moves.js';
import {chooses, VERDICTS} from '../text/duels.js';
import {reason} from '../text/rounds.js';
import {nameOf} from '../text/words.js';
import {LARGE_HANDS, SMALL_HANDS} from './art/hand-sprites.js';
import {draw, mirrored} from './art/pixels.js';
import type {Layout} from './layout.js';
import {PUMP_FRAMES} from './pacing.js';
import {ACCENT, OUTCOME_TONES, stressed} from './tones.js';

interface Props {
  readonly rules: RuleSet;
  readonly thrown: Thrown | undefined;
  /** Given while the fists pump. */
  readonly frame: number | undefined;
  readonly layout: Layout;
  /** Stands between the hands. */
  readonly children?: ReactNode;
}

/** Pixels above rest, through one pump. */
const LIFT = [1, 2, 2, 1, 0, 0];
const COUNT = ['One', 'One, two', 'One, two, three'];
const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {win: 'You win!', loss: 'You lose.', tie: 'A tie.'};

export function Hands({rules, thrown, frame, layout: {isCompact}, children}: Props): ReactNode {
  const opened = frame === undefined ? thrown : undefined;
  const outcome = opened && outcomeOf(rules, opened);
  const [sprites, rows, rest] = isCompact ? [SMALL_HANDS, 4, 1] : [LARGE_HANDS, 8, 2];
  const top = Math.max(0, rest - (frame === undefined ? 0 : (LIFT[frame % PUMP_FRAMES] ?? 0)));
  const label = (side: keyof Thrown, idle: string): ReactNode => (
    <Text dimColor>{opened ? chooses(side, opened) : idle}</Text>
  );
  return (
    <Box flexDirection="column">
      <Box justifyContent="space-between">
        <Text color={ACCENT} dimColor={outcome === 'loss'}>
          {draw(sprites[opened?.player ?? 'rock'], rows, top)}
        </Text>
        {children}
        <Text color="cyan" dimColor={outcome === 'win'}>
          {draw(mirrored(sprites[opened?.computer ?? 'rock']), rows, top)}
        </Text>
      </Box>
      {!isCompact && (
        <Box justifyContent="space-between">
          {label('player', 'Player')}
          {label('computer', 'Computer')}
        </Box>
      )}
      <Box justifyContent="center" height={1}>
        {frame !== undefined && <Text>{COUNT[Math.floor(frame / PUMP_FRAMES)]?.padEnd(15)}</Text>}
        {opened && <Verdict rules={rules} thrown={opened} isBrief={isCompact} />}
      </Box>
    </Box>
  );
}

function Verdict({
  rules,
  thrown,
  isBrief,
}: {
  readonly rules: RuleSet;
  readonly thrown: Thrown;
  readonly isBrief: boolean;
}): ReactNode {
  const outcome = outcomeOf(rules, thrown);
  const why = reason(rules, thrown) ?? `Both chose ${nameOf(thrown.player)}`;
  const isScored = rules === 'mrpsls';
  const points = isScored ? scoreHands(thrown) : 0;
  const words = isScored || isBrief ? OUTCOME_WORDS[outcome] : VERDICTS[outcome];
  const verdict =
    points === 0
      ? words
      : isBrief
        ? `${outcome === 'win' ? 'Win' : 'Tie'} +${points}`
        : `${words}  +${points} points`;
  return (
    <Text>
      {why}. <Text {...stressed(OUTCOME_TONES[outcome])}>{verdict}</Text>
    </Text>
  );
}
