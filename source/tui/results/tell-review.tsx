import type {ReactNode} from 'react';
import type {Duel} from '../../engine/duels/duel.js';
import type {HousePlay} from '../../engine/duels/house-reader.js';
import type {RatedMatch} from '../../engine/duels/par.js';
import {isStarred} from '../../engine/duels/par.js';
import {type Plan, slipsIn} from '../../engine/duels/plan.js';
import {reviewOf} from '../../engine/duels/review.js';
import {badLuckText, houseCallsText, reviewText} from '../../text/duels/calls.js';
import {seatLabels} from '../../text/duels/duel.js';
import {lessonText, tellStory} from '../../text/duels/tells.js';
import {Prose, Stack} from '../components/basics.js';
import {SpareMessages} from '../components/messages.js';
import type {Message} from '../hooks/use-game.js';
import type {ArtSize} from '../layout.js';
import {Replay} from './replay.js';

/** A longer match may wrap, and then there are no rows to spare for its numbers. */
const MOST_NUMBERED = 15;

interface Props {
  readonly duel: Duel;
  readonly summary: RatedMatch;
  readonly house: HousePlay;
  readonly plan: Plan;
  /** This is the player's rank, or why the attempt has none. */
  readonly standing: string | undefined;
  readonly size: ArtSize;
  readonly width: number;
}

/** Gives the tell away, puts the house's match under the player's, and says what each of them could have known. */
export function TellReview({duel, summary, house, plan, standing, size, width}: Props): ReactNode {
  const {opponent} = seatLabels(duel.setup, '');
  const replays = [
    {duel, player: 'You', isNumbered: duel.throws.length <= MOST_NUMBERED},
    {duel: house.duel, player: 'House', isNumbered: false},
  ].map(({duel: {setup, throws, swap}, player, isNumbered}) => ({
    isNumbered,
    rules: setup.rules,
    throws,
    labels: {player, opponent},
    slips: slipsIn(plan, throws, swap),
    swap: plan.second && swap !== throws.length ? swap : undefined,
  }));
  const key = [
    '+ won  - lost  = tied  (call)',
    replays.some(({slips}) => slips.length > 0) && '* random slip',
    replays.some(({swap}) => swap) && '│ new tell',
  ].filter(Boolean);
  const review = reviewOf(duel, plan);
  const badLuck = badLuckText(review, summary);
  const quiet = (text: string | undefined): Message[] => (text ? [{text, tone: 'quiet'}] : []);
  const comments: Message[] = [
    ...quiet(key.join('  ')),
    {text: houseCallsText(reviewOf(house.duel, plan))},
    ...reviewText(review).map((text) => ({text})),
    ...quiet(standing),
    ...quiet(isStarred(summary) ? undefined : lessonText(plan, duel)),
  ];
  return (
    <>
      <Stack>
        <Prose tone="strong">{tellStory(plan, duel)}</Prose>
        {badLuck && <Prose tone="bad">{badLuck}</Prose>}
        {replays.map((replay) => (
          <Replay key={replay.labels.player} {...replay} />
        ))}
        {size === 'small' &&
          comments.map(({text, tone}) => (
            <Prose key={text} tone={tone}>
              {text}
            </Prose>
          ))}
      </Stack>
      {/* A small window has to scroll anyway. A large one leaves out the last comments rather than scroll. */}
      {size !== 'small' && <SpareMessages messages={comments} width={width} isAtTop />}
    </>
  );
}
