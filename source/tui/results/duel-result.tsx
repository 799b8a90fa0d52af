import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Duel, winnerOf} from '../../engine/duels/duel.js';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {type Plan, slipsIn} from '../../engine/duels/plan.js';
import {reviewOf} from '../../engine/duels/review.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {summaryOf} from '../../engine/duels/summary.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import type {DuelResult} from '../../engine/results.js';
import {PAR_IDEA, reviewText} from '../../text/duels/calls.js';
import {seatLabels} from '../../text/duels/duel.js';
import {AFTER, currentHabit, DOSSIER_KEY, omissions, predictability} from '../../text/duels/mind-reader.js';
import {lessonText, tellStory} from '../../text/duels/tells.js';
import {AFTER_THE_LADDER, headline, headToHeadText, watchersReport} from '../../text/results.js';
import {starOf} from '../../text/stats/progress.js';
import {Face} from '../art/faces.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import {Trail} from '../duels/trail.js';
import type {ArtSize} from '../layout.js';
import {Headline, type Look} from './headline.js';

/** Two of these fit in a sentence. */
const NAME_WIDTH = 14;

interface Props extends Look {
  readonly result: DuelResult;
  readonly player: string;
}

/** Against a tell a win is scored in throws, and a loss in wins out of ten, which could otherwise look like a win. */
function figureOf(duel: Duel): string {
  const {isWon, wins, losses, throws, to} = summaryOf(duel);
  if (duel.opponent.kind !== 'tell') return `${wins}-${losses}`;
  return isWon ? String(throws) : `${wins}/${to}`;
}

export function DuelResultView({result, player, ...look}: Props): ReactNode {
  const {duel, isFinale} = result;
  const {setup, opponent, throws} = duel;
  const isWon = winnerOf(duel) === 'player';
  const face = !setup.friend && <Face of={setup.opponent} mood={isWon ? 'beaten' : 'smug'} />;
  return (
    <>
      <Headline {...look} figure={figureOf(duel)} face={face} isTriumph={isWon || opponent.kind === 'friend'}>
        <Prose tone="heading">{headline(result, player) + starOf(result.summary)}</Prose>
        {setup.friend && <Prose>{headToHeadText(result, player, NAME_WIDTH)}</Prose>}
      </Headline>
      {isFinale && <Finale last={setup.opponent} />}
      {opponent.kind === 'mind-reader' && <Dossier mind={opponent.mind} />}
      {opponent.kind === 'friend' && <Prose>{watchersReport(duel, player, NAME_WIDTH).join('\n')}</Prose>}
      {opponent.kind === 'tell' ? (
        <Tell duel={duel} plan={opponent.plan} size={look.size} />
      ) : (
        <Trail
          rules={setup.rules}
          throws={throws}
          labels={seatLabels(setup, player)}
          size={look.size}
          isFriendly={opponent.kind === 'friend'}
          isOver
        />
      )}
    </>
  );
}

/** The last to fall is in the headline. */
function Finale({last}: {last: string}): ReactNode {
  return (
    <>
      <Prose tone="strong">{AFTER_THE_LADDER}</Prose>
      <Box flexWrap="wrap" justifyContent="center" columnGap={2} rowGap={1}>
        {RUNGS.filter((rung) => rung !== last).map((rung) => (
          <Face key={rung} of={rung} mood="beaten" />
        ))}
      </Box>
    </>
  );
}

function Tell({duel, plan, size}: {duel: Duel; plan: Plan; size: ArtSize}): ReactNode {
  const {setup, throws} = duel;
  const swap = plan.second && duel.swap !== throws.length ? duel.swap : undefined;
  const slips = slipsIn(plan, throws, swap);
  const key = [
    throws.some(({call}) => call) && '! called',
    slips.length > 0 && '* slip',
    swap && '│ new tell',
  ].filter(Boolean);
  return (
    <Stack>
      <Prose tone="strong">{tellStory(plan, duel)}</Prose>
      <Trail
        rules={setup.rules}
        throws={throws}
        labels={seatLabels(setup, '')}
        size={size}
        slips={slips}
        swap={swap}
        isOver
      />
      {key.length > 0 && <Text dimColor>{key.join('   ')}</Text>}
      <Prose>{reviewText(reviewOf(duel, plan)).join('\n')}</Prose>
      {winnerOf(duel) === 'opponent' && <Prose tone="quiet">{lessonText(plan, duel)}</Prose>}
      {winnerOf(duel) === 'player' && !duel.stranger && <Prose tone="quiet">{PAR_IDEA}</Prose>}
    </Stack>
  );
}

const DOSSIER_WIDTH = 36;

function Dossier({mind}: {mind: Mind}): ReactNode {
  const cells = (values: readonly unknown[]): string =>
    values.map((value) => String(value).padStart(7)).join('');
  const habits = [...currentHabit(mind), ...omissions(mind)];
  return (
    <>
      <Prose tone="strong">{predictability(mind)}</Prose>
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
      </Stack>
      {habits.length > 0 && <Prose>{habits.join('\n')}</Prose>}
    </>
  );
}
