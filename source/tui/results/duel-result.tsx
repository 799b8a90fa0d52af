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
  caveatOf,
  headline,
  headToHeadText,
  isTopOfLadder,
  parText,
  placingsOf,
  watchersReport,
} from '../../text/results.js';
import {rankInBrief} from '../../text/stats/placings.js';
import {starOf, summaryText} from '../../text/stats/progress.js';
import {capitalised} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {Confetti, useConfettiFrame} from '../art/confetti.js';
import {Face} from '../art/faces.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import {Headline, type Look} from './headline.js';
import {Replay} from './replay.js';
import {TellReview} from './tell-review.js';

/** Names are cut to this width, so that two of them fit in a sentence. */
const NAME_WIDTH = 14;

interface Props extends Look {
  readonly result: DuelResult;
  readonly player: string;
}

/**
 * Gives the big figure of a result. Against a tell, a win shows its number of throws. A loss shows its wins out of
 * ten, because a bare number would look like a win.
 */
function figureOf(duel: Duel): string {
  const {isWon, wins, losses, throws, to} = summaryOf(duel);
  if (duel.opponent.kind !== 'tell') return `${wins}-${losses}`;
  return isWon ? String(throws) : `${wins}/${to}`;
}

export function DuelResultView({result, player, ...look}: Props): ReactNode {
  const {duel, summary, house, isFinale} = result;
  const {setup, opponent, throws} = duel;
  const title = <Prose tone="heading">{headline(result, player) + starOf(summary)}</Prose>;
  const mood = summary.isWon ? 'beaten' : 'smug';

  if (opponent.kind === 'tell' && house) {
    // A Stranger now shows the face of the regular that it played like.
    const face = <Face of={opponent.playsLike} mood={mood} />;
    return (
      <>
        <Headline {...look} figure={figureOf(duel)} face={face} isTriumph={summary.isWon}>
          {title}
          <Prose>{parText(house)}</Prose>
        </Headline>
        <TellReview
          duel={duel}
          summary={summary}
          house={house}
          plan={opponent.plan}
          standing={caveatOf(result)[0] ?? rankInBrief(placingsOf(result), player)}
          size={look.size}
          width={look.width}
        />
        {isFinale && (
          <Stack>
            <Prose tone="strong">{AFTER_THE_LADDER}</Prose>
          </Stack>
        )}
      </>
    );
  }

  const watched = watchersReport(duel, player, NAME_WIDTH);
  return (
    <>
      {isTopOfLadder(duel) ? (
        <Champion {...look}>
          {title}
          <Text bold>{capitalised(summaryText(summary))}.</Text>
        </Champion>
      ) : (
        <Headline
          {...look}
          figure={figureOf(duel)}
          face={!setup.friend && <Face of={setup.opponent} mood={mood} />}
          isTriumph={summary.isWon || opponent.kind === 'friend'}
        >
          {title}
          {setup.friend && <Prose>{headToHeadText(result, player, NAME_WIDTH)}</Prose>}
          {opponent.kind === 'mind-reader' && <Prose tone="strong">{predictability(opponent.mind)}</Prose>}
        </Headline>
      )}
      <Stack gap={look.size !== 'small' ? 1 : 0}>
        {isFinale && <Finale />}
        {!isFinale && opponent.kind === 'mind-reader' && <Dossier mind={opponent.mind} />}
        <Replay rules={setup.rules} throws={throws} labels={seatLabels(setup, player)} />
        {watched.length > 0 && <Prose>{watched.join('\n')}</Prose>}
      </Stack>
    </>
  );
}

/** Beating the Mind Reader is the top of the Ladder, so it is spelled out in the banner's letters. */
function Champion({size, isAscii, isAnimated, children}: Look & {children: ReactNode}): ReactNode {
  const confettiFrame = useConfettiFrame(true, isAnimated);
  const confetti = {columns: 11, rows: 4, confettiFrame};
  return (
    <Stack alignItems="center" marginBottom={size !== 'small' ? 1 : 0}>
      <Box columnGap={2}>
        {size !== 'small' && <Confetti {...confetti} />}
        <BigText text="CHAMPION" tone="gold" size={size === 'small' ? size : 'medium'} isAscii={isAscii} />
        {size !== 'small' && <Confetti {...confetti} isSecond />}
      </Box>
      {children}
    </Stack>
  );
}

/** Lines up the five beaten regulars, and says what is left to play for. */
function Finale(): ReactNode {
  return (
    <Stack gap={1}>
      <Box flexWrap="wrap" justifyContent="center" columnGap={2} rowGap={1}>
        {REGULARS.map((regular) => (
          <Face key={regular} of={regular} mood="beaten" />
        ))}
      </Box>
      <Prose tone="strong">{AFTER_THE_LADDER}</Prose>
    </Stack>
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
        <Figure label="Your move">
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
