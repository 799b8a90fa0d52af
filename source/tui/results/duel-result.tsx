import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {REGULARS} from '../../engine/duels/roster.js';
import {summaryOf} from '../../engine/duels/summary.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import type {DuelResult} from '../../engine/results.js';
import {seatLabels} from '../../text/duels/duel.js';
import {AFTER, currentHabit, DOSSIER_KEY, omissions, predictability} from '../../text/duels/mind-reader.js';
import {
  AFTER_THE_LADDER,
  headline,
  headToHeadText,
  isTopOfLadder,
  watchersReport,
} from '../../text/results.js';
import {starOf, summaryText} from '../../text/stats/progress.js';
import {capitalised, counted} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {Confetti, useConfettiFrame} from '../art/confetti.js';
import {Face} from '../art/faces.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import {Headline, type Look} from './headline.js';
import {Replay} from './replay.js';
import {TellDetails, TellSummary} from './tell-review.js';

/** Names are cut to this width, so that two of them fit in a sentence. */
const NAME_WIDTH = 14;

interface Props extends Look {
  readonly result: DuelResult;
  readonly player: string;
  /** After a match against a tell, this shows all that the summary leaves out, in its place. */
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
  const {size} = look;
  const page = {flexGrow: 1, justifyContent: 'center'} as const;
  if (isDetailed && opponent.plan && house) {
    return (
      <Stack {...page} gap={1}>
        <TellDetails result={result} house={house} plan={opponent.plan} player={player} size={size} />
      </Stack>
    );
  }
  return (
    <Stack {...page}>
      <Verdict {...look} result={result} player={player} />
      <Stack gap={size === 'small' ? 0 : 1} marginTop={size === 'large' ? 1 : 0}>
        {opponent.plan ? (
          <TellSummary duel={duel} plan={opponent.plan} size={size} />
        ) : (
          <DuelReview result={result} player={player} size={size} />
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
      {summary.par !== undefined && <Prose>Par was {counted(summary.par, 'throw')}.</Prose>}
      {setup.friend && <Prose>{headToHeadText(result, player, NAME_WIDTH)}</Prose>}
      {opponent.mind && <Prose tone="strong">{predictability(opponent.mind)}</Prose>}
    </Headline>
  );
}

/** Goes over a duel against an opponent that has no tell. */
function DuelReview({result, player, size}: Pick<Props, 'result' | 'player' | 'size'>): ReactNode {
  const {duel, isFinale} = result;
  const {setup, opponent, throws} = duel;
  const watched = watchersReport(duel, player, NAME_WIDTH);
  return (
    <>
      {isFinale ? <BeatenRegulars /> : opponent.mind && <Dossier mind={opponent.mind} />}
      <Replay rules={setup.rules} throws={throws} labels={seatLabels(setup, player)} size={size} />
      {watched.length > 0 && <Prose>{watched.join('\n')}</Prose>}
    </>
  );
}

/** Beating the Mind Reader is the top of the Ladder, so it is spelled out in the banner's letters. */
function Champion({size, width, isAscii, isAnimated, children}: Look & {children: ReactNode}): ReactNode {
  const confetti = {columns: width, rows: 1, confettiFrame: useConfettiFrame(true, isAnimated)};
  return (
    <Stack alignItems="center">
      {size === 'large' && <Confetti {...confetti} />}
      <BigText text="CHAMPION" tone="gold" size={size} isAscii={isAscii} />
      {children}
      {size !== 'small' && <Confetti {...confetti} isSecond />}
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

function Dossier({mind}: {mind: Mind}): ReactNode {
  const cells = (values: readonly unknown[]): string =>
    values.map((value) => String(value).padStart(7)).join('');
  const habits = [...currentHabit(mind), ...omissions(mind)];
  return (
    <Stack>
      <Stack width={DOSSIER_WIDTH}>
        <Figure label="Next move">
          <Text dimColor>{cells(['stayed', 'up', 'down'])}</Text>
        </Figure>
        {OUTCOMES.map((outcome) => (
          <Figure key={outcome} label={AFTER[outcome]}>
            <Text bold>{cells(Object.values(dossierOf(mind, outcome)))}</Text>
          </Figure>
        ))}
      </Stack>
      <Prose tone="quiet">{DOSSIER_KEY}</Prose>
      {habits.length > 0 && <Prose>{habits.join('\n')}</Prose>}
    </Stack>
  );
}
