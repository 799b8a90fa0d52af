import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import type {HousePlay} from '../../engine/duels/house-reader.js';
import {type Plan, slipsIn} from '../../engine/duels/plan.js';
import {reviewOf} from '../../engine/duels/review.js';
import type {DuelResult} from '../../engine/results.js';
import {badLuckText, houseCallsText, reviewText} from '../../text/duels/calls.js';
import {seatLabels} from '../../text/duels/duel.js';
import {houseText} from '../../text/duels/house.js';
import {lessonText, tellStory} from '../../text/duels/tells.js';
import {Prose, Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {Replay} from './replay.js';
import {Topic} from './topic.js';

interface SummaryProps {
  readonly duel: Duel;
  readonly plan: Plan;
  readonly size: ArtSize;
  readonly width: number;
}

/** Gives the tell away, and says where the player could have called. */
export function TellSummary({duel, plan, size, width}: SummaryProps): ReactNode {
  return (
    <>
      <Stack gap={size === 'large' ? 1 : 0}>
        <Topic name="TELL" size={size}>
          <Prose tone="strong">{tellStory(plan, duel)}</Prose>
        </Topic>
        <Topic name="CALLS" size={size}>
          <Prose>{reviewText(reviewOf(duel, plan)).join('\n')}</Prose>
        </Topic>
      </Stack>
      {size !== 'small' && <Replays matches={{You: duel}} plan={plan} size={size} width={width} />}
    </>
  );
}

interface DetailsProps {
  readonly result: DuelResult;
  readonly house: HousePlay;
  readonly plan: Plan;
  readonly size: ArtSize;
  readonly width: number;
}

/** Puts the house's match under the player's, followed by all else that the summary leaves out. */
export function TellDetails({result, house, plan, size, width}: DetailsProps): ReactNode {
  const {duel, summary} = result;
  const topics = {
    HOUSE: [
      houseText(house),
      houseCallsText(reviewOf(house.duel, plan)),
      badLuckText(reviewOf(duel, plan), summary),
    ]
      .filter(Boolean)
      .join(' '),
    TIP: lessonText(plan, duel),
  };
  return (
    <>
      <Replays matches={{You: duel, House: house.duel}} plan={plan} size={size} width={width} />
      {Object.entries(topics).map(
        ([name, text]) =>
          text && (
            <Topic key={name} name={name} size={size}>
              <Prose>{text}</Prose>
            </Topic>
          ),
      )}
    </>
  );
}

interface ReplaysProps {
  /** Each match is listed under the name of whoever played it. */
  readonly matches: Readonly<Record<string, Duel>>;
  readonly plan: Plan;
  readonly size: ArtSize;
  readonly width: number;
}

/** Replays matches against one opponent, with a key to the marks that they use. */
function Replays({matches, plan, size, width}: ReplaysProps): ReactNode {
  const replays = Object.entries(matches).map(([player, {setup, throws, swap}]) => ({
    rules: setup.rules,
    throws,
    labels: {...seatLabels(setup, player), player},
    slips: slipsIn(plan, throws, swap),
    swap: plan.second && swap !== throws.length ? swap : undefined,
  }));
  const key = [
    '+ won  - lost  = tied',
    replays.some(({throws}) => throws.some(({call}) => call)) && '! in a call',
    replays.some(({slips}) => slips.length > 0) && '* random slip',
    replays.some(({swap}) => swap) && '│ new tell',
  ].filter(Boolean);
  return (
    <Stack gap={size === 'large' ? 1 : 0}>
      <Stack gap={1}>
        {replays.map((replay) => (
          <Replay key={replay.labels.player} {...replay} isNumbered width={width} />
        ))}
      </Stack>
      <Topic name="" size={size}>
        <Prose tone="quiet">{key.join(size === 'small' ? '\n' : '  ')}</Prose>
      </Topic>
    </Stack>
  );
}
