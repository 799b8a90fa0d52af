import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {summaryOf} from '../../engine/duels/summary.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import type {DuelResult} from '../../engine/results.js';
import {seatLabels} from '../../text/duels/duel.js';
import {currentHabit, omissions, predictability} from '../../text/duels/mind-reader.js';
import {AFTER_THE_LADDER, headline, headToHeadText, isTopOfLadder, standingOf} from '../../text/results.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import {TONES} from '../palette.js';
import {Champion, Headline, type Setting} from './headline.js';
import {Replay} from './replay.js';
import {TellDetails, TellSummary} from './tell-review.js';

/** Names are cut to this width, so that two of them fit in a sentence. */
const NAME_WIDTH = 14;

interface Props extends Setting {
  readonly result: DuelResult;
  readonly player: string;
  /** After a match against a tell, shows all that the summary leaves out, in its place. */
  readonly isDetailed?: boolean;
}

/**
 * Gives the big figure of a result. Against a tell, a win shows its number of throws. A loss shows its wins out of
 * ten, because a bare number would look like a win. Between friends, the winner's score comes first.
 */
function figureOf(duel: Duel): {figure: string; unit?: string} {
  const {isWon, wins, losses, throws, to} = summaryOf(duel);
  if (duel.setup.friend && !isWon) return {figure: `${losses}-${wins}`};
  if (!duel.opponent.plan) return {figure: `${wins}-${losses}`};
  return isWon ? {figure: String(throws), unit: 'throws'} : {figure: `${wins}/${to}`, unit: 'wins'};
}

export function DuelResultView({result, player, isDetailed, ...setting}: Props): ReactNode {
  const {duel, house, isFinale} = result;
  const {setup, opponent, throws} = duel;
  const {
    width,
    look: {size},
  } = setting;
  if (isDetailed && opponent.plan && house) {
    return (
      <Stack flexGrow={1} justifyContent="center" gap={1}>
        <TellDetails result={result} house={house} plan={opponent.plan} size={size} width={width} />
      </Stack>
    );
  }
  const standing = standingOf(result, player);
  return (
    <Stack>
      <Verdict {...setting} result={result} player={player} />
      {standing && <Prose tone="remark">{standing}</Prose>}
      <Stack gap={size === 'small' ? 0 : 1} marginTop={size === 'large' ? 1 : 0}>
        {isFinale && <Prose tone="strong">{AFTER_THE_LADDER}</Prose>}
        {opponent.mind && <Dossier mind={opponent.mind} />}
        {opponent.plan ? (
          <TellSummary duel={duel} plan={opponent.plan} size={size} width={width} />
        ) : (
          <Replay
            rules={setup.rules}
            throws={throws}
            labels={seatLabels(setup, player)}
            isFriendly={setup.friend !== undefined}
            width={width}
          />
        )}
      </Stack>
    </Stack>
  );
}

/** Says who won and by how much, beside the opponent's face. */
function Verdict({result, player, ...setting}: Props): ReactNode {
  const {duel, summary} = result;
  const {setup, opponent} = duel;
  const sentences = headline(result, player);
  if (isTopOfLadder(duel)) return <Champion {...setting} title={sentences.join(' ')} />;
  // A Stranger now shows the face of the regular that it played like.
  const shown = opponent.plan?.playsLike ?? setup.opponent;
  return (
    <Headline
      {...setting}
      {...figureOf(duel)}
      face={shown === 'friend' ? undefined : {of: shown, mood: summary.isWon ? 'beaten' : 'smug'}}
      isTriumph={summary.isWon || setup.friend !== undefined}
      sentences={[...sentences, ...headToHeadText(result, player, NAME_WIDTH)]}
    />
  );
}

const DOSSIER_WIDTH = 36;

const NEXT_MOVES = [
  ['stay', 'same as your last'],
  ['climb', 'beats your last'],
  ['descend', 'loses to your last'],
] as const;

/** Counts what the player chose next, after each outcome. */
function Dossier({mind}: {mind: Mind}): ReactNode {
  const cells = (values: readonly unknown[]): string =>
    values.map((value) => String(value).padStart(5)).join('');
  const habits = [...currentHabit(mind), ...omissions(mind)];
  return (
    <Stack>
      <Prose tone="strong">{predictability(mind)}</Prose>
      <Stack width={DOSSIER_WIDTH}>
        <Figure label="Your move after a">
          <Text {...TONES.quiet}>{cells(OUTCOMES)}</Text>
        </Figure>
        {NEXT_MOVES.map(([way, label]) => (
          <Figure key={way} label={label} tone="plain">
            {cells(OUTCOMES.map((outcome) => dossierOf(mind, outcome)[way]))}
          </Figure>
        ))}
      </Stack>
      {habits.length > 0 && <Prose>{habits.join('\n')}</Prose>}
    </Stack>
  );
}
