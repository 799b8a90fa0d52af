import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Forecast} from '../../engine/duels/mind.js';
import {type MrpslsRound, scoreHands} from '../../engine/games/modified-rpsls.js';
import {type Hands, movesOf, type Outcome, outcomeOf, type RuleSet} from '../../engine/games/moves.js';
import {chooses, VERDICTS} from '../../text/duels.js';
import {reason, victories, victoriesInBrief} from '../../text/rounds.js';
import {nameOf, percent} from '../../text/words.js';
import {ACCENT, OUTCOME_TONES, stressed} from '../colours.js';
import {OptionRow} from '../components/option-row.js';
import type {Layout} from '../layout.js';
import {LARGE_HANDS, SMALL_HANDS} from './hand-sprites.js';
import {draw, mirrored} from './pixels.js';
import type {PickerProps, SceneProps, Table} from './table.js';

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
const PUMP_FRAMES = LIFT.length;
export const COUNT_FRAMES = 3 * PUMP_FRAMES;
const COUNT = ['One', 'One, two', 'One, two, three'];
const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {win: 'You win!', loss: 'You lose.', tie: 'A tie.'};

export function Showdown({
  rules,
  thrown,
  frame,
  layout: {isCompact, handRows: rows, gap},
  children,
}: Props): ReactNode {
  const opened = frame === undefined ? thrown : undefined;
  const outcome = opened && outcomeOf(rules, opened);
  const [sprites, rest] = [isCompact ? SMALL_HANDS : LARGE_HANDS, 1 + gap];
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

interface MoveProps extends PickerProps {
  readonly rules: RuleSet;
  /** The Mind Reader's forecast of the last throw, to stand under the moves. */
  readonly forecast?: Forecast;
}

export function MovePicker({answering, layout, rules, forecast}: MoveProps): ReactNode {
  const moves = movesOf(rules);
  const move = moves.find((each) => each === answering.cursor) ?? 'rock';
  const likeliest = Math.max(...Object.values(forecast ?? {}));
  return (
    <Box flexDirection="column" alignItems="center">
      <OptionRow answering={answering} />
      <Box height={1}>
        {forecast &&
          moves.map((each) => (
            <Text key={each} bold={forecast[each] === likeliest} dimColor={forecast[each] !== likeliest}>
              {` ${percent(forecast[each] ?? 0)}`.padEnd(nameOf(each).length + 2)}
            </Text>
          ))}
      </Box>
      <Text dimColor>{(layout.isCompact ? victoriesInBrief : victories)(rules, move)}</Text>
    </Box>
  );
}

export const HANDS_TABLE: Table<MrpslsRound> = {
  shortName: 'RPSLS',
  brief: (round) => outcomeOf('mrpsls', round),
  frames: () => COUNT_FRAMES,
  Scene: ({round, ...props}: SceneProps<MrpslsRound>) => (
    <Showdown rules="mrpsls" thrown={round} {...props} />
  ),
  Picker: (props) => <MovePicker rules="mrpsls" {...props} />,
};
