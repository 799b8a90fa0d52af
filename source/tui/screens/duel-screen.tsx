import {Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {announcedSwap, atMatchPoint, type Duel, RUNGS} from '../../engine/duels/duel.js';
import {type Hands, movesOf, outcomeOf, SEATS} from '../../engine/games/moves.js';
import {
  goalText,
  hintFor,
  matchPointText,
  moveCode,
  opponentText,
  seatLabels,
  seatNames,
} from '../../text/duels.js';
import {currentHabit, remarkOn} from '../../text/mind-reader.js';
import {FOX_SWAPPED, stepsText} from '../../text/regulars.js';
import type {Tone} from '../../text/spans.js';
import {nameOf, percent} from '../../text/words.js';
import {TONES} from '../colours.js';
import {Stack, Stage} from '../components/basics.js';
import type {Message} from '../components/notices.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {DuelPanel, DuelScore} from '../duels/duel-panel.js';
import {FriendKeys, keyedMoves, throwKeys} from '../duels/throw-keys.js';
import {Trail} from '../duels/trail.js';
import {beatsText, NAME_WIDTH, Showdown, Verdict} from '../games/hands.js';

/** Between the small hands. */
const SCORE_WIDTH = 14;

export function DuelScreen(props: ScreenProps<'duel'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {size, hasPanel, stageWidth} = layout;
  const {reveal, state} = game;
  const duel = reveal?.duel ?? screen.duel;
  const {setup, throws, held} = duel;
  const {rules, friend} = setup;
  const frame = reveal?.frame;
  const last = frame === undefined ? throws.at(-1) : undefined;
  const labels = useMemo(() => seatLabels(setup, state.name), [setup, state.name]);
  const remarks = useMemo(() => remarksOn(duel, state.name, hasPanel), [duel, state.name, hasPanel]);
  const beats: Message[] = friend ? [] : [{text: beatsText(rules, answering.cursor), tone: 'quiet'}];

  function verdict(hands: Hands): ReactNode {
    const outcome = outcomeOf(rules, hands);
    if (!friend || outcome === 'tie') return <Verdict outcome={outcome} />;
    const winner = seatLabels(setup, state.name, NAME_WIDTH)[outcome === 'win' ? 'player' : 'rival'];
    return <Text {...TONES.heading}>{winner} wins!</Text>;
  }

  return (
    <QuestionScreen
      {...props}
      title={duelTitle(duel)}
      panel={<DuelPanel duel={duel} player={state.name} last={last} hasFace={size === 'large'} />}
      summary={briefStatus(duel)}
      remarks={size === 'large' ? remarks : [...remarks, ...beats]}
      keys={throwKeys(duel, props)}
    >
      <Stage gap={layout.gap}>
        <Showdown
          rules={rules}
          names={seatNames(setup, state.name)}
          verdict={last && verdict(last)}
          round={last}
          frame={frame}
          size={size}
        >
          {!hasPanel && <DuelScore duel={duel} player={state.name} width={SCORE_WIDTH} />}
        </Showdown>
        <Trail
          rules={rules}
          throws={throws}
          labels={labels}
          size={size}
          isFriendly={Boolean(friend)}
          swap={announcedSwap(duel)}
        />
        {friend ? (
          <FriendKeys
            rules={rules}
            labels={labels}
            ready={SEATS.filter((seat) => frame !== undefined || held[seat])}
            width={stageWidth}
          />
        ) : (
          <Stack alignItems="center">
            <OptionRow options={keyedMoves(rules, 'player', stageWidth)} chosen={answering.chosen} />
            {size === 'large' && <Text dimColor>{beats[0]?.text}</Text>}
          </Stack>
        )}
      </Stage>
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
function remarksOn(duel: Duel, player: string, hasPanel: boolean): Message[] {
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
  return remarks.flatMap(([text, tone]) => (text ? [{text, tone}] : []));
}
