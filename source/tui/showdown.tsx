import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {scoreHands} from '../engine/modified-rpsls.js';
import {type Hands, type Outcome, outcomeOf, type RuleSet} from '../engine/moves.js';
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
  readonly thrown: Hands | undefined;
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

export function Showdown({rules, thrown, frame, layout: {isCompact}, children}: Props): ReactNode {
  const opened = frame === undefined ? thrown : undefined;
  const outcome = opened && outcomeOf(rules, opened);
  const [sprites, rows, rest] = isCompact ? [SMALL_HANDS, 4, 1] : [LARGE_HANDS, 8, 2];
  const top = Math.max(0, rest - (frame === undefined ? 0 : (LIFT[frame % PUMP_FRAMES] ?? 0)));
  const label = (side: keyof Hands, idle: string): ReactNode => (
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

interface VerdictProps {
  readonly rules: RuleSet;
  readonly thrown: Hands;
  readonly isBrief: boolean;
}

function Verdict(props: VerdictProps): ReactNode {
  const {rules, thrown} = props;
  const why = reason(rules, thrown) ?? `Both chose ${nameOf(thrown.player)}`;
  return (
    <Text>
      {why}. <Text {...stressed(OUTCOME_TONES[outcomeOf(rules, thrown)])}>{verdictText(props)}</Text>
    </Text>
  );
}

function verdictText({rules, thrown, isBrief}: VerdictProps): string {
  const outcome = outcomeOf(rules, thrown);
  if (rules !== 'mrpsls') return (isBrief ? OUTCOME_WORDS : VERDICTS)[outcome];
  const points = scoreHands(thrown);
  if (points === 0) return OUTCOME_WORDS[outcome];
  if (isBrief) return `${outcome === 'win' ? 'Win' : 'Tie'} +${points}`;
  return `${OUTCOME_WORDS[outcome]}  +${points} points`;
}
