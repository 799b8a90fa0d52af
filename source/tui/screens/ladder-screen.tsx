import {Box} from 'ink';
import type {ReactNode} from 'react';
import {ladderSetup, RUNGS, type Rung} from '../../engine/duels/duel.js';
import {beatenUnder, onRung, recordOf} from '../../engine/duels/saved-matches.js';
import {KEY} from '../../terminal/keys.js';
import {pips} from '../../text/charts.js';
import {goalText} from '../../text/duels.js';
import {rungProgress, strangerProgress} from '../../text/progress.js';
import {CHARACTERS, LADDER_IDEA} from '../../text/regulars.js';
import {centred, joined, type Line, line, wrapLines} from '../../text/spans.js';
import {nameOf} from '../../text/words.js';
import {faceOf} from '../art/faces.js';
import {Lines} from '../components/lines.js';
import {Menu, steering} from '../components/menu.js';
import {QuestionScreen, type ScreenProps, stageFor} from '../components/question.js';
import {PANEL_WIDTH} from '../layout.js';

/** From the top rung down, with the Stranger at its foot. */
const ROWS: readonly (Rung | 'stranger')[] = [...RUNGS.toReversed(), 'stranger'];
const LABEL_WIDTH = 13;
const BLURB_WIDTH = 22;

export function LadderScreen(props: ScreenProps<'ladder'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {rules, results, stranger} = screen;
  const {gap, hasPanel, stageWidth} = layout;
  const facing = ROWS.find((row) => row === answering.cursor) ?? 'mule';
  const beaten = beatenUnder(results, rules);

  const items = ROWS.map((value) => {
    const progress = value === 'stranger' ? strangerProgress(stranger) : rungProgress(results, rules, value);
    const number = value === 'stranger' ? ' ' : RUNGS.indexOf(value) + 1;
    const blurb = gap ? CHARACTERS[value].blurb.padEnd(BLURB_WIDTH) : '';
    return {
      value,
      label: `${number} ${nameOf(value)}`,
      note: blurb + progress,
      isNews: progress.startsWith('won'),
    };
  });
  const climbed = joined(
    pips(beaten, RUNGS.length, 2 * RUNGS.length, 'good'),
    line(` ${beaten} of ${RUNGS.length} beaten`, 'strong'),
    beaten === RUNGS.length ? '. It is yours.' : '',
  );
  const intro = gap ? [line(), ...wrapLines([line(LADDER_IDEA)], stageWidth), line(), climbed, line()] : [];

  const hint = line(CHARACTERS[facing].hint);
  const goal = line(goalText(ladderSetup(rules, facing)), 'quiet');
  const terms = facing === 'stranger' ? [line('Three moves. Your first attempt counts.', 'quiet')] : [];
  const {won, lost} = recordOf(facing === 'stranger' ? [] : onRung(results, rules, facing));
  const panel: Line[] = [
    ...centred(faceOf(facing), PANEL_WIDTH),
    ...(gap ? [line()] : []),
    line(`THE ${nameOf(facing).toUpperCase()}`, 'heading'),
    hint,
    ...(won + lost > 0 ? [line(), line(`Won ${won}, lost ${lost}`, 'quiet')] : []),
  ];

  const other = rules === 'rps' ? 'rpsls' : 'rps';
  const switchRules = {
    keys: answering.isTyping ? [KEY.tab] : [KEY.tab, KEY.left, KEY.right],
    run: () => game.send({type: 'answer', text: other}),
    hint: {keys: 'Tab', does: other === 'rps' ? '3 moves' : '5 moves'},
  };
  const {cue, ...steered} = steering(answering);
  return (
    <QuestionScreen
      {...props}
      title={`${nameOf('ladder')} • ${nameOf(rules)}`}
      status={gap ? undefined : `${beaten} of ${RUNGS.length}`}
      panel={panel}
      stage={stageFor(props, intro.length + items.length, [...(hasPanel ? [] : [hint]), goal, ...terms])}
      keys={[switchRules]}
    >
      <Lines lines={intro} />
      <Box justifyContent="space-between" alignItems="center">
        <Menu
          items={items}
          labelWidth={LABEL_WIDTH}
          rows={items.length}
          cue={`${cue} ${rules}`}
          {...steered}
        />
        {!hasPanel && <Lines lines={faceOf(facing)} />}
      </Box>
    </QuestionScreen>
  );
}
