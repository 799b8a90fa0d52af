import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {ladderSetup} from '../../engine/duels/duel.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {itemAt} from '../../engine/lists.js';
import type {RungSummary} from '../../engine/stats/ladder.js';
import {KEY} from '../../terminal/keys.js';
import {briefGoalText, goalText, opponentText} from '../../text/duels/duel.js';
import {bestText, STAR_MEANS} from '../../text/duels/house.js';
import {LADDER_IDEA, PROFILES} from '../../text/duels/personas.js';
import {leftText, starOf} from '../../text/stats/progress.js';
import {capitalised, nameOf} from '../../text/words.js';
import {Gap, Prose, Stack} from '../components/basics.js';
import {Menu, menuControls} from '../components/menu.js';
import {type SpareMessage, SpareMessages} from '../components/messages.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {Portrait} from '../duels/portrait.js';
import {TONES} from '../palette.js';

const BLURB_WIDTH = Math.max(...RUNGS.map((rung) => PROFILES[rung].blurb.length)) + 2;
/** The portrait beside the list in a small window is this wide. */
const SMALL_PORTRAIT = 18;

export function LadderScreen(props: ScreenProps<'ladder'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {rules, rungs} = screen;
  const {gap, hasPanel, stageWidth, panelWidth} = layout;
  const facing = rungs.find(({rung}) => rung === answering.cursor) ?? itemAt(rungs, 0);
  const setup = ladderSetup(rules, facing.rung);
  const beaten = rungs.filter(({won}) => won > 0).length;
  const items = rungs.map(({rung, won, best}, place) => ({
    value: rung,
    label: `${place + 1} ${nameOf(rung)}`,
    caption: hasPanel ? PROFILES[rung].blurb.padEnd(BLURB_WIDTH) : undefined,
    badge: won > 0 ? (hasPanel ? `beaten${starOf(best)}` : starOf(best).trim() || '●') : undefined,
    position: hasPanel && place < RUNGS.length - 1 ? ('after-gap' as const) : undefined,
  }));
  const other = rules === 'rps' ? 'rpsls' : 'rps';
  const switchRules = {
    keys: answering.isTyping ? [KEY.tab] : [KEY.tab, KEY.left, KEY.right],
    onPress: () => game.send({type: 'answer', text: other}),
    hint: {
      keys: 'Tab',
      does: hasPanel
        ? `${other === 'rps' ? 'drop' : 'add'} Lizard and Spock`
        : `${other === 'rps' ? 'fewer' : 'more'} moves`,
    },
  };
  const {resetKey, ...steered} = menuControls(answering);
  const menu = <Menu items={items.toReversed()} resetKey={`${resetKey} ${rules}`} {...steered} />;
  return (
    <QuestionScreen
      {...props}
      title={`${nameOf('ladder')} • ${nameOf(rules)}`}
      status={`${beaten} of ${RUNGS.length} beaten`}
      panel={
        hasPanel && (
          <Stack width={panelWidth} flexGrow={1} marginBottom={1}>
            <Portrait of={facing.rung} look={layout} width={panelWidth} />
            <Text {...TONES.heading}>{capitalised(opponentText(setup))}</Text>
            <SpareMessages messages={aboutRung(facing)} width={panelWidth} />
          </Stack>
        )
      }
      lastingMessage={{text: hasPanel ? goalText(setup) : briefGoalText(setup), tone: 'quiet'}}
      keys={[switchRules]}
    >
      {hasPanel ? (
        <Box flexDirection="column" width={stageWidth} flexGrow={1} flexBasis={0}>
          <Gap />
          <Stack gap={gap}>
            <Prose>{LADDER_IDEA}</Prose>
            {menu}
            {rungs.some(({best}) => starOf(best)) && <Prose tone="quiet">{STAR_MEANS}</Prose>}
          </Stack>
        </Box>
      ) : (
        <>
          <Box justifyContent="space-between" alignItems="center" flexShrink={0}>
            {menu}
            <Portrait of={facing.rung} look={layout} width={SMALL_PORTRAIT} />
          </Box>
          <SpareMessages messages={aboutRung(facing)} width={stageWidth} />
        </>
      )}
    </QuestionScreen>
  );
}

function aboutRung(summary: RungSummary): SpareMessage[] {
  const {rung, won, lost, left, best} = summary;
  const record = [`Won ${won}`, `lost ${lost}`, ...leftText(summary)].join(', ');
  return [
    {text: PROFILES[rung].hint},
    ...(best?.isWon ? [{text: `Your best: ${bestText(best)}.`, tone: 'quiet', isApart: true} as const] : []),
    ...(won + lost + left > 0 ? [{text: `${record}.`, tone: 'quiet'} as const] : []),
  ];
}
