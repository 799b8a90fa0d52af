import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {ladderSetup} from '../../engine/duels/duel.js';
import {isStarred} from '../../engine/duels/par.js';
import {REGULARS, RUNGS} from '../../engine/duels/roster.js';
import {itemAt} from '../../engine/lists.js';
import type {RungSummary} from '../../engine/stats/ladder.js';
import {KEY} from '../../terminal/keys.js';
import {goalText} from '../../text/duels/duel.js';
import {LADDER_IDEA, PROFILES} from '../../text/duels/personas.js';
import {pips} from '../../text/layout/charts.js';
import {briefSummary, leftText, starOf, summaryText} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {Face} from '../art/faces.js';
import {TONES} from '../colours.js';
import {Prose, Spans, Stack, Stage} from '../components/basics.js';
import {Menu, menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Message} from '../hooks/use-game.js';

export function LadderScreen(props: ScreenProps<'ladder'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {rules, rungs} = screen;
  const {gap, hasPanel} = layout;
  const isRoomy = layout.size !== 'small';
  const standing = rungs.find(({rung}) => rung === answering.cursor) ?? itemAt(rungs, 0);
  const {rung: facing, best: facingBest, won, lost, left} = standing;
  const leftUnfinished = `Left ${left} unfinished`;
  const beaten = rungs.filter((each) => each.won > 0).length;
  const stars = rungs.filter(({best}) => isStarred(best)).length;

  const captionOf = (summary: RungSummary): string | undefined => {
    const {rung, best} = summary;
    if (best) return (hasPanel ? summaryText : briefSummary)(best) + starOf(best);
    return leftText(summary)[0] ?? (hasPanel ? PROFILES[rung].blurb : undefined);
  };
  const items = rungs.map((summary, place) => ({
    value: summary.rung,
    label: `${place + 1} ${nameOf(summary.rung)}`,
    caption: captionOf(summary),
    isNews: summary.best?.isWon,
    position: layout.size === 'large' ? ('after-gap' as const) : undefined,
  }));
  const {hint} = PROFILES[facing];
  const messages: Message[] = [
    ...(hasPanel ? [] : [{text: hint}]),
    ...(!hasPanel && facingBest ? [{text: `Best: ${summaryText(facingBest)}.`}] : []),
    ...(!hasPanel && left > 0 ? [{text: `${leftUnfinished}.`}] : []),
    ...(beaten > 0 ? [{text: '★ is for a win in par or better.', tone: 'quiet' as const}] : []),
    {text: goalText(ladderSetup(rules, facing)), tone: 'quiet'},
  ];
  const panel = (
    <Stack gap={gap}>
      <Box justifyContent="center">
        <Face of={facing} size={layout.size} />
      </Box>
      <Stack>
        <Text {...TONES.heading}>THE {nameOf(facing).toUpperCase()}</Text>
        <Prose>{hint}</Prose>
      </Stack>
      <Stack>
        {won + lost > 0 && <Text dimColor>{`Won ${won}, lost ${lost}`}</Text>}
        {left > 0 && <Text dimColor>{leftUnfinished}</Text>}
      </Stack>
    </Stack>
  );

  const other = rules === 'rps' ? 'rpsls' : 'rps';
  const switchRules = {
    keys: answering.isTyping ? [KEY.tab] : [KEY.tab, KEY.left, KEY.right],
    onPress: () => game.send({type: 'answer', text: other}),
    hint: {keys: 'Tab', does: other === 'rps' ? '3 moves' : '5 moves'},
  };
  const {resetKey, ...steered} = menuControls(answering);
  return (
    <QuestionScreen
      {...props}
      title={`${nameOf('ladder')} • ${nameOf(rules)}`}
      panel={panel}
      status={`${beaten} of ${RUNGS.length}`}
      messages={messages}
      keys={[switchRules]}
    >
      <Stage gap={layout.size === 'large' ? 2 : gap} paddingTop={layout.topMargin}>
        {isRoomy && <Prose>{LADDER_IDEA}</Prose>}
        {hasPanel && (
          <Box columnGap={1}>
            <Spans lines={[pips(beaten, RUNGS.length, 2 * RUNGS.length, 'good')]} />
            <Text bold>{`${beaten} of ${RUNGS.length} beaten`}</Text>
            {beaten > 0 && <Text>{` ★ ${stars} of ${REGULARS.length}`}</Text>}
          </Box>
        )}
        <Box justifyContent="space-between" alignItems="center">
          <Menu items={items.toReversed()} resetKey={`${resetKey} ${rules}`} {...steered} />
          {!hasPanel && <Face of={facing} />}
        </Box>
      </Stage>
    </QuestionScreen>
  );
}
