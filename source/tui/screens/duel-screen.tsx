import {Box} from 'ink';
import type {ReactNode} from 'react';
import {announcedSwap, atMatchPoint, type Duel, RUNGS} from '../../engine/duels/duel.js';
import {type Hands, movesOf, outcomeOf, type Seat} from '../../engine/games/moves.js';
import {goalText, hintFor, matchPointText, opponentText, seatNames, shortNames} from '../../text/duels.js';
import {currentHabit, remarkOn} from '../../text/mind-reader.js';
import {FOX_SWAPPED, stepsText} from '../../text/regulars.js';
import {centred, type Line, line, type Tone} from '../../text/spans.js';
import {nameOf, percent} from '../../text/words.js';
import {Lines} from '../components/lines.js';
import {QuestionScreen, type ScreenProps, stageFor} from '../components/question.js';
import {duelPanel, duelScore} from '../duels/duel-panel.js';
import {friendKeys, throwKeys} from '../duels/throw-keys.js';
import {moveCode, trail} from '../duels/trail.js';
import {beatsLine, MoveRow, Showdown, VERDICTS} from '../games/hands.js';
import type {Layout} from '../layout.js';

/** Between the small hands. */
const SCORE_WIDTH = 14;

export function DuelScreen(props: ScreenProps<'duel'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {reveal, state} = game;
  const duel = reveal?.duel ?? screen.duel;
  const {rules, friend} = duel.setup;
  const frame = reveal?.frame;
  const last = frame === undefined ? duel.throws.at(-1) : undefined;
  const names = seatNames(duel.setup, state.name);
  const picker = {rules, picking: answering, layout};

  function verdict(hands: Hands, room: number): Line {
    const outcome = outcomeOf(rules, hands);
    if (!friend || outcome === 'tie') return VERDICTS[outcome];
    return line(`${shortNames(names, room - 6)[outcome === 'win' ? 'player' : 'rival']} wins!`, 'heading');
  }
  const isReady = (seat: Seat): boolean => frame !== undefined || duel.held[seat] !== undefined;

  const choiceRows = friend || layout.gap ? 2 : 1;
  const remarks = [...remarksOn(duel, state.name, layout), ...(choiceRows === 1 ? [beatsLine(picker)] : [])];
  return (
    <QuestionScreen
      {...props}
      title={duelTitle(duel)}
      status={layout.hasPanel ? undefined : briefStatus(duel)}
      panel={duelPanel(duel, state.name, last, layout)}
      stage={stageFor(props, layout.sceneRows + 3 + 2 * layout.gap + choiceRows, remarks)}
      keys={throwKeys(duel, props)}
    >
      <Showdown rules={rules} names={names} verdict={verdict} round={last} frame={frame} layout={layout}>
        {!layout.hasPanel && <Lines lines={duelScore(duel, state.name, SCORE_WIDTH)} />}
      </Showdown>
      <Box marginY={layout.gap}>
        <Lines lines={trail(duel, state.name, layout.stageWidth)} />
      </Box>
      {friend ? (
        <Lines lines={friendKeys(duel, state.name, isReady, layout.stageWidth)} />
      ) : (
        <MoveRow {...picker} isNumbered />
      )}
      {!friend && choiceRows > 1 && <Lines lines={centred([beatsLine(picker)], layout.stageWidth)} />}
    </QuestionScreen>
  );
}

export function duelTitle({setup, stranger}: Duel): string {
  if (stranger) return stranger.attempt > 1 ? 'Stranger • practice' : "Today's Stranger";
  const rung = RUNGS.map(String).indexOf(setup.opponent) + 1;
  if (setup.ladder) return `Ladder ${rung} • ${opponentText(setup)}`;
  return `${setup.to ? `First to ${setup.to}` : nameOf('duel')} • ${setup.friend ?? nameOf(setup.opponent)}`;
}

/** What a small window has no other room for. */
function briefStatus(duel: Duel): string | undefined {
  if (atMatchPoint(duel).length > 0) return 'MATCH POINT';
  return duel.sealed && 'sealed';
}

/** The most pressing first. */
function remarksOn(duel: Duel, player: string, {hasPanel}: Layout): Line[] {
  const {setup, opponent, throws} = duel;
  const forecast = throws.at(-1)?.thinking?.forecast;
  const swap = announcedSwap(duel);
  const expected =
    forecast &&
    movesOf(setup.rules).map((move) => `${moveCode(setup.rules, move)} ${percent(forecast[move] ?? 0)}`);
  const remarks: [string | false | undefined, Tone][] = [
    [hasPanel && matchPointText(duel, player), 'heading'],
    [swap !== undefined && throws.length < swap + 2 && FOX_SWAPPED, 'heading'],
    [opponent.kind === 'mind-reader' && currentHabit(opponent.mind)[0], 'strong'],
    [remarkOn(duel), 'plain'],
    [!hasPanel && hintFor(setup), 'plain'],
    [throws.length === 0 && goalText(setup), 'plain'],
    [
      throws.length > 0 &&
        throws.length < 4 &&
        opponent.kind === 'regular' &&
        'Each column is a throw. Look for its pattern.',
      'quiet',
    ],
    [setup.opponent === 'gambler' && `It stays, or goes up or down: ${stepsText(setup.rules)}.`, 'quiet'],
    [!hasPanel && expected && `It expected ${expected.join(' ')}`, 'quiet'],
  ];
  return remarks.flatMap(([text, tone]) => (text ? [line(text, tone)] : []));
}
