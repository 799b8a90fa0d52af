import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {REGULARS} from '../../engine/duels/roster.js';
import {summaryOf} from '../../engine/duels/summary.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import type {DuelResult} from '../../engine/results.js';
import {seatLabels} from '../../text/duels/duel.js';
import {currentHabit, omissions, predictability} from '../../text/duels/mind-reader.js';
import {
  AFTER_THE_LADDER,
  headline,
  headToHeadText,
  isTopOfLadder,
  parRemark,
  watchersReport,
} from '../../text/results.js';
import {starOf, summaryText} from '../../text/stats/progress.js';
import {capitalised} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {Face} from '../art/faces.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import {Headline, type Look, Shower} from './headline.js';
import {Replay} from './replay.js';
import {TellDetails, TellSummary} from './tell-review.js';

/** Names are cut to this width, so that two of them fit in a sentence. */
const NAME_WIDTH = 14;

interface Props extends Look {
  readonly result: DuelResult;
  readonly player: string;
  /** After a match against a tell, shows all that the summary leaves out, in its place. */
  readonly isDetailed?: boolean;
}

/**
 * Gives the big figure of a result. Against a tell, a win shows its number of throws. A loss shows its wins out of
 * ten, because a bare number would look like a win. Between friends, the winner's score comes first.
 */
function figureOf(duel: Duel): string {
  const {isWon, wins, losses, throws, to} = summaryOf(duel);
  if (duel.setup.friend && !isWon) return `${losses}-${wins}`;
  if (!duel.opponent.plan) return `${wins}-${losses}`;
  return isWon ? String(throws) : `${wins}/${to}`;
}

export function DuelResultView({result, player, isDetailed, ...look}: Props): ReactNode {
  const {duel, house, isFinale} = result;
  const {opponent} = duel;
  const {size, width} = look;
  const page = {flexGrow: 1, justifyContent: 'center'} as const;
  if (isDetailed && opponent.plan && house) {
    return (
      <Stack {...page} gap={1}>
        <TellDetails
          result={result}
          house={house}
          plan={opponent.plan}
          player={player}
          size={size}
          width={width}
        />
      </Stack>
    );
  }
  return (
    <Stack {...page}>
      <Verdict {...look} result={result} player={player} />
      <Stack gap={size === 'small' ? 0 : 1} marginTop={size === 'large' ? 1 : 0}>
        {opponent.plan ? (
          <TellSummary duel={duel} plan={opponent.plan} size={size} width={width} />
        ) : (
          <DuelReview result={result} player={player} width={width} />
        )}
        {isFinale && <Prose tone="strong">{AFTER_THE_LADDER}</Prose>}
      </Stack>
    </Stack>
  );
}

/** Says who won and by how much, beside the opponent's face. */
function Verdict({result, player, ...look}: Props): ReactNode {
  const {duel, summary} = result;
  const {setup, opponent} = duel;
  const title = <Prose tone="heading">{headline(result, player) + starOf(summary)}</Prose>;
  if (isTopOfLadder(duel)) {
    return (
      <Champion {...look}>
        {title}
        <Text bold>{capitalised(summaryText(summary))}.</Text>
      </Champion>
    );
  }
  // A Stranger now shows the face of the regular that it played like.
  const shown = opponent.plan?.playsLike ?? setup.opponent;
  return (
    <Headline
      {...look}
      figure={figureOf(duel)}
      face={!setup.friend && <Face of={shown} mood={summary.isWon ? 'beaten' : 'smug'} size={look.size} />}
      isTriumph={summary.isWon || setup.friend !== undefined}
    >
      {title}
      {summary.par !== undefined && <Prose>{parRemark(summary.par, summary.isWon)}</Prose>}
      {setup.friend && <Prose>{headToHeadText(result, player, NAME_WIDTH)}</Prose>}
      {opponent.mind && <Prose tone="strong">{predictability(opponent.mind)}</Prose>}
    </Headline>
  );
}

/** Goes over a duel against an opponent that has no tell. */
function DuelReview({result, player, width}: Pick<Props, 'result' | 'player' | 'width'>): ReactNode {
  const {duel, isFinale} = result;
  const {setup, opponent, throws} = duel;
  const watched = watchersReport(duel, player, NAME_WIDTH);
  return (
    <>
      {isFinale ? <BeatenRegulars /> : opponent.mind && <Dossier mind={opponent.mind} />}
      {!isFinale && (
        <Replay
          rules={setup.rules}
          throws={throws}
          labels={seatLabels(setup, player)}
          isFriendly={setup.friend !== undefined}
          width={width}
        />
      )}
      {watched.length > 0 && <Prose>{watched.join('\n')}</Prose>}
    </>
  );
}

/** Beating the Mind Reader is the top of the Ladder, so it is spelled out in the banner's letters. */
function Champion({size, width, isAscii, isAnimated, children}: Look & {children: ReactNode}): ReactNode {
  return (
    <Stack alignItems="center" marginBottom={size === 'small' ? 0 : 1}>
      <Shower width={width} isAnimated={isAnimated} />
      <BigText text="CHAMPION" tone="gold" size={size} isAscii={isAscii} />
      {children}
    </Stack>
  );
}

function BeatenRegulars(): ReactNode {
  return (
    <Box flexWrap="wrap" justifyContent="space-evenly" columnGap={2} rowGap={1}>
      {REGULARS.map((regular) => (
        <Face key={regular} of={regular} mood="beaten" />
      ))}
    </Box>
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
      <Stack width={DOSSIER_WIDTH}>
        <Figure label="Your move after a" tone="strong">
          <Text bold>{cells(OUTCOMES)}</Text>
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
