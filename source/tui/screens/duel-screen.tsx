import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {announcedSwap, type Duel, type Throw} from '../../engine/duels/duel.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {outcomeOf, SEATS} from '../../engine/games/moves.js';
import {foxInCall} from '../../text/duels/calls.js';
import {briefGoalText, opponentText, seatLabels} from '../../text/duels/duel.js';
import {reason, throwVerdict} from '../../text/games/rounds.js';
import {wrap} from '../../text/layout/width.js';
import {nameOf} from '../../text/words.js';
import {Gap, Stack} from '../components/basics.js';
import {SpareMessages} from '../components/messages.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {DuelFelt} from '../duels/duel-felt.js';
import {DuelPanel} from '../duels/duel-panel.js';
import {duelMessages} from '../duels/messages.js';
import {FriendKeys, keyedMoves, throwKeys} from '../duels/throw-keys.js';
import {Trail} from '../duels/trail.js';
import {beatsText, countAt} from '../games/hands.js';
import {TONES} from '../palette.js';

export function DuelScreen(props: ScreenProps<'duel'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {size, hasPanel, stageWidth, gap} = layout;
  const {reveal, state, isAnimated} = game;
  const duel = reveal?.duel ?? screen.duel;
  const {setup, throws, held} = duel;
  const {rules, friend} = setup;
  const frame = reveal?.frame;
  // Declaring a call puts the last throw's hands away.
  const last = frame === undefined && duel.call.kind !== 'declared' ? throws.at(-1) : undefined;
  const labels = useMemo(() => seatLabels(setup, state.name), [setup, state.name]);
  const [message, ...lesser] = useMemo(
    () => duelMessages(duel, state.name, hasPanel),
    [duel, state.name, hasPanel],
  );
  // A low window has no spare row, and this must be read while the call can still be taken back.
  const foxWarning = frame === undefined && duel.call.kind === 'declared' ? foxInCall(duel) : undefined;
  const shared = {duel, player: state.name, last, look: layout, isAnimated};
  return (
    <QuestionScreen
      {...props}
      title={duelTitle(duel, state.today)}
      panel={hasPanel && <DuelPanel {...shared} best={screen.best} width={layout.panelWidth} />}
      lastingMessage={message}
      keys={throwKeys(duel, props)}
    >
      {/* A long message takes rows from the top, which loses art and keeps the controls. */}
      <Box
        flexDirection="column"
        width={stageWidth}
        flexGrow={1}
        flexBasis={0}
        justifyContent="flex-end"
        marginBottom={wrap(message?.text ?? '', layout.width).length - 1}
      >
        <DuelFelt {...shared} frame={frame} width={stageWidth} />
        <Box height={1} flexShrink={0} justifyContent="center">
          {frame !== undefined && <Text>{countAt(frame)}</Text>}
          {last && <Verdict duel={duel} thrown={last} player={state.name} isBrief={!hasPanel} />}
          {foxWarning ? (
            <Text bold>{foxWarning}</Text>
          ) : (
            frame === undefined && throws.length === 0 && <Text>{briefGoalText(setup)}</Text>
          )}
        </Box>
        <Gap rows={gap} />
        <Trail
          rules={rules}
          throws={throws}
          labels={labels}
          size={size}
          width={stageWidth}
          isFriendly={Boolean(friend)}
          swap={announcedSwap(duel)}
        />
        <Gap rows={gap} />
        {friend ? (
          <FriendKeys
            rules={rules}
            labels={labels}
            ready={SEATS.filter((seat) => frame !== undefined || held[seat])}
            width={layout.width}
          />
        ) : (
          <Stack alignItems="center">
            <OptionRow {...keyedMoves(rules, 'player', stageWidth)} chosen={answering.chosen} />
            {hasPanel && <Text {...TONES.quiet}>{beatsText(rules, answering.cursor)}</Text>}
          </Stack>
        )}
        <SpareMessages
          messages={
            hasPanel || friend
              ? lesser.slice(0, 1)
              : [...lesser, {text: beatsText(rules, answering.cursor), tone: 'quiet'}]
          }
          width={stageWidth}
          isAtBottom
        />
      </Box>
    </QuestionScreen>
  );
}

const WINNER_WIDTH = 14;

function Verdict({
  duel: {setup},
  thrown,
  player,
  isBrief,
}: {
  duel: Duel;
  thrown: Throw;
  player: string;
  isBrief: boolean;
}): ReactNode {
  const outcome = outcomeOf(setup.rules, thrown);
  const why = reason(setup.rules, thrown) ?? `Both chose ${nameOf(thrown.player)}`;
  const winner =
    setup.friend &&
    outcome !== 'tie' &&
    seatLabels(setup, player, WINNER_WIDTH)[outcome === 'win' ? 'player' : 'opponent'];
  const isPrize = outcome === 'win' || winner;
  const verdict = winner ? `${winner} wins!` : throwVerdict(outcome);
  return (
    <Text>
      {!(isBrief && winner) && `${why}. `}
      <Text {...TONES[isPrize ? 'prize' : outcome === 'loss' ? 'bad' : 'strong']}>
        {isPrize && !isBrief ? ` ${verdict} ` : verdict}
      </Text>
    </Text>
  );
}

export function duelTitle({setup, stranger}: Duel, today: string): string {
  if (stranger?.isPractice) return `Stranger ${stranger.code} • practice`;
  if (stranger) return stranger.code === today ? "Today's Stranger" : `Stranger ${stranger.code}`;
  const rung = RUNGS.map(String).indexOf(setup.opponent) + 1;
  if (setup.ladder) return `Ladder ${rung} • ${opponentText(setup)}`;
  return `${setup.to ? `First to ${setup.to}` : nameOf('duel')} • ${setup.friend ?? nameOf(setup.opponent)}`;
}
