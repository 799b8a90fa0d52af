import {Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {announcedSwap, type Duel} from '../../engine/duels/duel.js';
import {isCalling} from '../../engine/duels/progress.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {type Hands, outcomeOf, SEATS} from '../../engine/games/moves.js';
import {validityOf} from '../../engine/records/attempt.js';
import {duelOpening, opponentText, seatLabels, seatNames} from '../../text/duels/duel.js';
import {nameOf} from '../../text/words.js';
import {Stack, Stage} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {CallMarks} from '../duels/call-marks.js';
import {DuelPanel, DuelScore} from '../duels/duel-panel.js';
import {briefStatus, duelMessages} from '../duels/messages.js';
import {FriendKeys, keyedMoves, throwKeys} from '../duels/throw-keys.js';
import {Trail} from '../duels/trail.js';
import {beatsText, NAME_WIDTH, Showdown, ThrowOutcome} from '../games/hands.js';
import type {Message} from '../hooks/use-game.js';
import {TONES} from '../palette.js';

/** The score has this much room between the small hands. */
const SCORE_WIDTH = 14;
/** Large hands fill the stage, so they stand out over its edges to leave room for a call's marks between them. */
const HANDS_OVERHANG = {small: 0, medium: 0, large: 2};

export function DuelScreen(props: ScreenProps<'duel'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {best} = screen;
  const {size, hasPanel, stageWidth} = layout;
  // If the window is tall enough for a top margin, the parts of the screen are spaced that far apart too.
  const gap = Math.max(layout.gap, layout.topMargin);
  const {reveal, state} = game;
  const duel = reveal?.duel ?? screen.duel;
  const {setup, throws, held} = duel;
  const {rules, friend} = setup;
  const frame = reveal?.frame;
  // Declaring a call puts the last throw's hands away.
  const last = frame === undefined && duel.call.kind !== 'declared' ? throws.at(-1) : undefined;
  const labels = useMemo(() => seatLabels(setup, state.name), [setup, state.name]);
  const messages = useMemo(
    () => duelMessages(duel, state.name, hasPanel, best),
    [duel, state.name, hasPanel, best],
  );
  const beats: Message[] = friend ? [] : [{text: beatsText(rules, answering.cursor), tone: 'quiet'}];
  // The marks of a call that has ended stay for as long as its last throw is on the table.
  const hasMarks = isCalling(duel.call) || (duel.call.kind !== 'none' && last !== undefined);
  const marks = hasMarks && <CallMarks call={duel.call} size={size} />;

  function outcomeLabel(hands: Hands): ReactNode {
    const outcome = outcomeOf(rules, hands);
    if (!friend || outcome === 'tie') return <ThrowOutcome outcome={outcome} />;
    const winner = seatLabels(setup, state.name, NAME_WIDTH)[outcome === 'win' ? 'player' : 'opponent'];
    return <Text {...TONES.heading}>{winner} wins!</Text>;
  }

  return (
    <QuestionScreen
      {...props}
      title={duelTitle(duel, state.today)}
      panel={
        <DuelPanel
          duel={duel}
          player={state.name}
          last={last}
          width={layout.panelWidth}
          best={best}
          size={size}
          isAnimated={game.isAnimated}
        />
      }
      status={briefStatus(duel)}
      messages={size !== 'small' ? messages : [...messages, ...beats]}
      lastingMessage={reveal ? undefined : openingOf(duel)}
      hasBrightBorder={isCalling(duel.call)}
      keys={throwKeys(duel, props)}
    >
      <Stage gap={gap} paddingTop={gap - layout.gap}>
        <Stack marginX={-HANDS_OVERHANG[size]}>
          <Showdown
            rules={rules}
            names={seatNames(setup, state.name)}
            outcomeLabel={last && outcomeLabel(last)}
            round={last}
            frame={frame}
            size={size}
          >
            {hasPanel ? (
              marks
            ) : (
              <DuelScore duel={duel} player={state.name} width={SCORE_WIDTH}>
                {marks}
              </DuelScore>
            )}
          </Showdown>
        </Stack>
        <Trail
          rules={rules}
          throws={throws}
          labels={labels}
          size={size}
          width={stageWidth}
          isNumbered={size === 'large' && setup.to !== undefined}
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
          <Stack alignItems="center" gap={gap - layout.gap}>
            <OptionRow {...keyedMoves(rules, 'player', stageWidth)} chosen={answering.chosen} />
            {size !== 'small' && <Text dimColor>{beats[0]?.text}</Text>}
          </Stack>
        )}
      </Stage>
    </QuestionScreen>
  );
}

/**
 * Gives the opening message, which stays on the screen until the first throw. During a call it is shown only if it
 * is a warning.
 */
function openingOf(duel: Duel): Message | undefined {
  const text = duel.throws.length === 0 && duelOpening(duel, 'Press Tab');
  if (text && duel.stranger && validityOf(duel.stranger) === 'early') return {text, tone: 'bad'};
  return text && !isCalling(duel.call) ? {text} : undefined;
}

export function duelTitle({setup, stranger}: Duel, today: string): string {
  if (stranger?.isPractice) return `Practice • Stranger ${stranger.code}`;
  if (stranger) return stranger.code === today ? "Today's Stranger" : `Stranger ${stranger.code}`;
  const rung = RUNGS.map(String).indexOf(setup.opponent) + 1;
  if (setup.ladder) return `Ladder ${rung} • ${opponentText(setup)}`;
  return `${setup.to ? `First to ${setup.to}` : nameOf('duel')} • ${setup.friend ?? nameOf(setup.opponent)}`;
}
