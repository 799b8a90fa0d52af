import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {RUNGS, winnerOf} from '../../engine/duels/duel.js';
import {dossierOf, type Mind} from '../../engine/duels/mind.js';
import {keptToTell, type Plan, swapPoint} from '../../engine/duels/tells.js';
import type {DuelEnding} from '../../engine/endings.js';
import {OUTCOMES} from '../../engine/games/moves.js';
import {seatLabels} from '../../text/duels.js';
import {headline, headToHead, watchersReport} from '../../text/endings.js';
import {AFTER, currentHabit, DOSSIER_KEY, omissions, predictability} from '../../text/mind-reader.js';
import {lessonText, tellStory} from '../../text/regulars.js';
import {Face} from '../art/faces.js';
import {Figure, Prose, Stack} from '../components/basics.js';
import {Trail} from '../duels/trail.js';
import {Headline, type Look} from './headline.js';

/** Two of these fit in a sentence. */
const NAME_WIDTH = 14;

interface Props extends Look {
  readonly ending: DuelEnding;
  readonly player: string;
}

export function DuelResult({ending, player, ...look}: Props): ReactNode {
  const {duel} = ending;
  const {setup, opponent, throws, tally} = duel;
  const isTriumph = winnerOf(duel) === 'player' || setup.friend !== undefined;
  const trail = {rules: setup.rules, throws, labels: seatLabels(setup, player), size: look.size};
  return (
    <>
      <Headline {...look} figure={`${tally.win}-${tally.loss}`} isTriumph={isTriumph}>
        <Prose tone="heading">{headline(ending, player)}</Prose>
        {setup.friend && <Prose>{headToHead(ending, player, NAME_WIDTH)}</Prose>}
      </Headline>
      {ending.isFinale && <Portraits />}
      {opponent.kind === 'mind-reader' && <Dossier mind={opponent.mind} />}
      {opponent.kind === 'friend' && <Prose>{watchersReport(duel, player, NAME_WIDTH).join('\n')}</Prose>}
      {opponent.kind === 'regular' ? (
        <Tell plan={opponent.plan} trail={trail} />
      ) : (
        <Trail {...trail} isFriendly={opponent.kind === 'friend'} isOver />
      )}
    </>
  );
}

function Portraits(): ReactNode {
  return (
    <Box flexWrap="wrap" justifyContent="center">
      {RUNGS.map((rung) => (
        <Face key={rung} of={rung} />
      ))}
    </Box>
  );
}

function Tell({plan, trail}: {plan: Plan; trail: Parameters<typeof Trail>[0]}): ReactNode {
  const {throws} = trail;
  const slips = keptToTell(plan, throws).flatMap((isKept, place) => (isKept === false ? place : []));
  return (
    <>
      <Stack>
        <Prose tone="strong">{tellStory(plan, throws)}</Prose>
        <Trail {...trail} slips={slips} swap={swapPoint(plan, throws)} isOver />
        {slips.length > 0 && <Text dimColor>A star marks a slip.</Text>}
      </Stack>
      <Prose>{lessonText(plan, throws)}</Prose>
    </>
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
