import type {ReactNode} from 'react';
import {bestShot, isWithinReach} from '../../engine/games/target.js';
import {type MenuEntry, menuQuestion} from '../../engine/questions.js';
import type {Score} from '../../engine/score.js';
import {bullseyeIn} from '../../engine/state.js';
import {KEY} from '../../terminal/keys.js';
import {bestGuessesText, briefGoal, comebackText, targetSummary} from '../../text/games/target.js';
import {ABOUT} from '../../text/input/prompts.js';
import {Banner} from '../components/banner.js';
import {Stack} from '../components/basics.js';
import {Bullseye} from '../components/bullseye.js';
import {GameMenu, LAST_ROW} from '../components/game-menu.js';
import {menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {Message} from '../hooks/use-game.js';

export function MenuScreen(props: ScreenProps<'menu'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {score} = game.state;
  const {stageWidth, isAscii, hasBanner, hasPanel} = layout;
  const bullseye = bullseyeIn(game.state);
  const entry = menuQuestion(screen.day).choices.find(({value}) => value === answering.chosen)?.value;
  const isOnLastRow = entry !== undefined && LAST_ROW.includes(entry);
  const sidewaysKeys: Binding = {
    keys: isOnLastRow && !answering.isTyping ? [KEY.left, KEY.right] : [],
    onPress: (key, keyboard) => keyboard.passOn(key === KEY.left ? KEY.up : KEY.down),
  };
  const comeback = comebackText(score);
  const advice = comeback ? undefined : adviceFor(score, entry, hasPanel);
  return (
    <QuestionScreen
      {...props}
      title="GAME ROOM"
      panel={<ScorePanel score={score} day={screen.day} />}
      status={targetSummary(score)}
      hasBrightBorder={bullseye !== undefined}
      lastingMessage={comeback ? {text: comeback, tone: 'strong'} : undefined}
      messages={advice ? [advice] : []}
      keys={[sidewaysKeys]}
    >
      {hasBanner && (
        <Stack marginTop={layout.topMargin}>
          {bullseye ? (
            <Bullseye bullseye={bullseye} size="small" isAscii={isAscii} isAnimated={game.isAnimated} />
          ) : (
            <Banner width={stageWidth} isAscii={isAscii} />
          )}
        </Stack>
      )}
      <GameMenu
        aim={score}
        day={screen.day}
        width={stageWidth}
        isTall={hasBanner}
        {...menuControls(answering)}
      />
    </QuestionScreen>
  );
}

/** Chooses the sentence to show under the menu. Usually it describes the highlighted entry. */
function adviceFor(score: Score, entry: MenuEntry | undefined, hasPanel: boolean): Message | undefined {
  if (!hasPanel && score.recent.length === 0 && entry === 'dice') return {text: briefGoal(score.target)};
  if (entry === 'dice' && isWithinReach(score) && bestShot(score, entry).chance > 0)
    return {text: `For that chance, ${bestGuessesText(score)}.`, tone: 'quiet'};
  return entry && {text: ABOUT[entry].detail, tone: 'quiet'};
}
