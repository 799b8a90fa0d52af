import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {ladderSetup} from '../../engine/duels/duel.js';
import {isStarred} from '../../engine/duels/par.js';
import {hasTell, REGULARS, RUNGS} from '../../engine/duels/roster.js';
import {itemAt} from '../../engine/lists.js';
import type {RungSummary} from '../../engine/stats/ladder.js';
import {KEY} from '../../terminal/keys.js';
import {bestText} from '../../text/duels/best.js';
import {BRIEF_MATCH_GOAL, goalText} from '../../text/duels/duel.js';
import {LADDER_IDEA, PROFILES} from '../../text/duels/personas.js';
import {pips} from '../../text/layout/charts.js';
import {leftText, starOf} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {Face} from '../art/faces.js';
import {Prose, Spans, Stack, Stage} from '../components/basics.js';
import {Menu, menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Message} from '../hooks/use-game.js';
import {TONES} from '../palette.js';

export function LadderScreen(props: ScreenProps<'ladder'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {rules, rungs} = screen;
  const {gap, hasPanel} = layout;
  const isRoomy = layout.size !== 'small';
  const standing = rungs.find(({rung}) => rung === answering.cursor) ?? itemAt(rungs, 0);
  const {rung: facing, best: facingBest, won, lost} = standing;
  const [leftUnfinished] = leftText(standing);
  const beaten = rungs.filter((each) => each.won > 0).length;
  const stars = rungs.filter(({best}) => isStarred(best)).length;

  function captionOf(summary: RungSummary): string | undefined {
    const {rung, best} = summary;
    if (!hasPanel) return best && (best.isWon ? 'won' : 'lost') + starOf(best);
    return best ? bestText(best) + starOf(best) : (leftText(summary)[0] ?? PROFILES[rung].blurb);
  }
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
    ...(!hasPanel && facingBest ? [{text: `Best so far: ${bestText(facingBest)}.`}] : []),
    ...(!hasPanel && leftUnfinished ? [{text: `${leftUnfinished}.`}] : []),
    {
      text: !isRoomy && hasTell(facing) ? BRIEF_MATCH_GOAL : goalText(ladderSetup(rules, facing)),
      tone: 'quiet',
    },
    ...(beaten > 0 ? [{text: '★ means that you made par or beat it.', tone: 'quiet' as const}] : []),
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
        {leftUnfinished && <Text dimColor>{leftUnfinished}</Text>}
      </Stack>
    </Stack>
  );

  const other = rules === 'rps' ? 'rpsls' : 'rps';
  const switchRules = {
    keys: answering.isTyping ? [KEY.tab] : [KEY.tab, KEY.left, KEY.right],
    onPress: () => game.send({type: 'answer', text: other}),
    hint: {
      keys: 'Tab',
      does: isRoomy ? `${other === 'rps' ? 'drop' : 'add'} Lizard and Spock` : 'change rules',
    },
  };
  const {resetKey, ...steered} = menuControls(answering);
  return (
    <QuestionScreen
      {...props}
      title={`${nameOf('ladder')} • ${nameOf(rules)}`}
      panel={panel}
      status={`${beaten}/${RUNGS.length} beaten`}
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
