import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type MrpslsRound, scoreHands} from '../../engine/games/modified-rpsls.js';
import {type Hands, movesOf, type Outcome, outcomeOf, type RuleSet} from '../../engine/games/moves.js';
import {type SeatNames, shortNames} from '../../text/duels.js';
import {reason, victoriesInBrief} from '../../text/rounds.js';
import {joined, type Line, line} from '../../text/spans.js';
import {widthOf} from '../../text/width.js';
import {nameOf} from '../../text/words.js';
import {LARGE_HANDS, SMALL_HANDS} from '../art/hand-sprites.js';
import {draw, mirrored} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Lines} from '../components/lines.js';
import {OptionRow, type Picking} from '../components/option-row.js';
import type {Layout} from '../layout.js';
import type {SceneProps, Table} from './table.js';

/** Pixels above rest, through one pump. */
const LIFT = [1, 2, 2, 1, 0, 0];
const COUNT = ['One', 'One, two', 'One, two, three'];
export const PUMP_FRAMES = LIFT.length;
export const COUNT_FRAMES = COUNT.length * PUMP_FRAMES;

export const VERDICTS: Readonly<Record<Outcome, Line>> = {
  win: line(' You win! ', 'prize'),
  loss: line('You lose.', 'bad'),
  tie: line('A tie.', 'strong'),
};

interface Props extends SceneProps<Hands> {
  readonly rules: RuleSet;
  readonly names: SeatNames;
  readonly verdict: (hands: Hands, room: number) => Line;
  /** Stands between the hands. */
  readonly children?: ReactNode;
}

export function Showdown({rules, names, verdict, round, frame, layout, children}: Props): ReactNode {
  const {isCompact, handRows, gap, stageWidth} = layout;
  const opened = frame === undefined ? round : undefined;
  const outcome = opened && outcomeOf(rules, opened);
  const sprites = isCompact ? SMALL_HANDS : LARGE_HANDS;
  const top = Math.max(0, 1 + gap - (frame === undefined ? 0 : (LIFT[frame % PUMP_FRAMES] ?? 0)));
  const label = (seat: keyof Hands): ReactNode => (
    <Text dimColor>{`${shortNames(names, 14)[seat]}${opened ? `: ${nameOf(opened[seat])}` : ''}`}</Text>
  );
  const why = opened && `${reason(rules, opened) ?? `Both chose ${nameOf(opened.player)}`}. `;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box justifyContent="space-between">
        <Text {...TONES.player} dimColor={outcome === 'loss'}>
          {draw(sprites[opened?.player ?? 'rock'], handRows, top)}
        </Text>
        {children}
        <Text {...TONES.rival} dimColor={outcome === 'win'}>
          {draw(mirrored(sprites[opened?.rival ?? 'rock']), handRows, top)}
        </Text>
      </Box>
      {gap > 0 && (
        <Box justifyContent="space-between">
          {label('player')}
          {label('rival')}
        </Box>
      )}
      <Box justifyContent="center" height={1}>
        {frame !== undefined && <Text>{COUNT[Math.floor(frame / PUMP_FRAMES)]?.padEnd(15)}</Text>}
        {opened && why && <Lines lines={[joined(why, verdict(opened, stageWidth - widthOf(why)))]} />}
      </Box>
    </Box>
  );
}

interface MoveProps {
  readonly rules: RuleSet;
  readonly picking: Picking;
  readonly layout: Layout;
  /** Whether the digits throw. */
  readonly isNumbered?: boolean;
}

export function MoveRow({rules, picking, layout, isNumbered}: MoveProps): ReactNode {
  const moves = movesOf(rules);
  const isTight = Boolean(isNumbered) && layout.isCompact && moves.length > 3;
  const labels = moves.map(
    (move, index) => `${isNumbered ? `${index + 1}${isTight ? '' : ' '}` : ''}${nameOf(move)}`,
  );
  return (
    <Box justifyContent="center" marginX={-1}>
      <OptionRow
        labels={labels}
        chosen={picking.question.choices.findIndex(({value}) => value === picking.chosen)}
        isTight={isTight}
      />
    </Box>
  );
}

/** What the highlighted move beats. */
export function beatsLine({rules, picking}: MoveProps): Line {
  const move = movesOf(rules).find((each) => each === picking.cursor) ?? 'rock';
  return line(victoriesInBrief(rules, move), 'quiet');
}

function scoredVerdict(hands: Hands, room: number): Line {
  const outcome = outcomeOf('mrpsls', hands);
  if (outcome === 'loss') return VERDICTS.loss;
  const [long, short] = outcome === 'win' ? ['You win!', 'Win'] : ['A tie.', 'Tie'];
  return line(
    room > 21 ? ` ${long} +${scoreHands(hands)} points ` : ` ${short} +${scoreHands(hands)} `,
    'prize',
  );
}

export const HANDS_TABLE: Table<MrpslsRound> = {
  shortName: 'RPSLS',
  note: 'Not the usual chart: Lizard beats Rock here.',
  brief: (round) => outcomeOf('mrpsls', round),
  frames: () => COUNT_FRAMES,
  isRare: () => false,
  Scene: (props) => (
    <Showdown {...props} rules="mrpsls" names={{player: 'You', rival: 'Computer'}} verdict={scoredVerdict} />
  ),
  Picker: (props) => (
    <Box flexDirection="column" alignItems="center" paddingTop={1} gap={props.layout.gap}>
      <MoveRow {...props} rules="mrpsls" />
      <Lines lines={[beatsLine({...props, rules: 'mrpsls'})]} />
    </Box>
  ),
};
