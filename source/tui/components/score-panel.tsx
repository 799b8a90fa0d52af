import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Round} from '../../engine/games/games.js';
import {type Aim, pointsToGo, TARGET_STEP} from '../../engine/games/target.js';
import type {Docking, Score} from '../../engine/score.js';
import {changeInTotal} from '../../engine/score.js';
import type {Day} from '../../engine/stats/day.js';
import {bestText, OVERSHOOT_RULE, targetGoal, toGoText, turnsText} from '../../text/games/target.js';
import {grouped} from '../../text/words.js';
import {TONES} from '../colours.js';
import {tableOf} from '../games/tables.js';
import {PANEL_WIDTH} from '../layout.js';
import {Change, Figure, Prose, Stack} from './basics.js';
import {Week} from './week.js';

/** This many rounds fit above the week. Without a week, the frame cuts off the oldest rounds that do not fit. */
const ROUNDS_ABOVE_WEEK = 2;

interface Props {
  readonly score: Score;
  readonly day?: Day;
}

export const ScorePanel = memo(function ScorePanel({score, day}: Props): ReactNode {
  const hasWeek = day?.week.some(({card, stranger}) => card !== undefined || stranger !== undefined);
  const recent = score.recent.toReversed().slice(0, hasWeek ? ROUNDS_ABOVE_WEEK : undefined);
  return (
    <Stack gap={1}>
      <Stack>
        <Figure label="SCORE" tone="heading">
          <Text bold>{grouped(score.total)}</Text>
        </Figure>
        <TargetBar total={score.total} target={score.target} />
        <Text {...TONES[pointsToGo(score) < 0 ? 'bad' : 'strong']}>{toGoText(score)}</Text>
        <Text dimColor>{turnsText(score.target)}</Text>
        {score.fewestTurns && <Text>{bestText(score.fewestTurns)}</Text>}
      </Stack>
      <Stack>
        {recent.length === 0 && <Prose>{targetGoal(score.target)}</Prose>}
        {recent.length === 0 && !hasWeek && <Prose tone="quiet">{`\n${OVERSHOOT_RULE}`}</Prose>}
        {recent.map((played, age) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its age alone
          <Figure key={age} label={inBrief(played)} tone={age === 0 ? 'plain' : 'quiet'}>
            <Change by={changeInTotal(played)} />
          </Figure>
        ))}
      </Stack>
      {day && hasWeek && <Week week={day.week} streak={day.streak} />}
    </Stack>
  );
});

/** The bar covers the 21 points below the target, and is full only once the total has reached it. */
function TargetBar(aim: Aim): ReactNode {
  const label = ` ${grouped(aim.target.points)}`;
  const cells = PANEL_WIDTH - label.length;
  const share = Math.max(0, Math.min(1, 1 - pointsToGo(aim) / TARGET_STEP));
  const filled = Math.floor(share * cells);
  return (
    <Text>
      <Text {...TONES[pointsToGo(aim) < 0 ? 'bad' : 'player']}>{'█'.repeat(filled)}</Text>
      <Text dimColor>{'░'.repeat(cells - filled)}</Text>
      <Text bold>{label}</Text>
    </Text>
  );
}

function inBrief(played: Round | Docking): string {
  if (played.kind === 'dock') return 'Off the menu';
  return tableOf(played.kind).shortName.padEnd(6) + tableOf(played.kind).brief(played);
}
