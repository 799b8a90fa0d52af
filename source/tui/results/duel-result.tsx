import type {ReactNode} from 'react';
import {type Duel, winnerOf} from '../../engine/duels/duel.js';
import {summaryOf} from '../../engine/duels/summary.js';
import type {DuelResult} from '../../engine/results.js';
import {seatLabels} from '../../text/duels/duel.js';
import {currentHabit, dossierWords, predictability} from '../../text/duels/mind-reader.js';
import {AFTER_THE_LADDER, headline, headToHeadText, isTopOfLadder, standingOf} from '../../text/results.js';
import {Prose, Stack} from '../components/basics.js';
import {Champion, Headline, type Setting} from './headline.js';
import {Replay} from './replay.js';
import {TellDetails, TellSummary} from './tell-review.js';
import {Topic} from './topic.js';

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
  if (!duel.opponent.plan)
    return {figure: `${wins}-${losses}`, unit: duel.setup.friend ? undefined : 'you - it'};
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
      <Stack marginTop={size === 'small' ? 0 : 1} gap={1}>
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
        {opponent.mind && (
          <Topic name="HABITS" size={size}>
            {currentHabit(opponent.mind).map((habit) => (
              <Prose key={habit} tone="strong">
                {habit}
              </Prose>
            ))}
            <Prose>{dossierWords(opponent.mind).join('\n')}</Prose>
          </Topic>
        )}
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
  // Nobody wins a duel that is simply left.
  const mood = winnerOf(duel) && (summary.isWon ? 'beaten' : 'smug');
  return (
    <Headline
      {...setting}
      {...figureOf(duel)}
      face={shown === 'friend' ? undefined : {of: shown, mood}}
      isTriumph={summary.isWon || setup.friend !== undefined}
      sentences={[
        ...sentences,
        ...headToHeadText(result, player, NAME_WIDTH),
        ...(opponent.mind ? [predictability(opponent.mind)] : []),
      ]}
    />
  );
}
