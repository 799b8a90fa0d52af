import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {NameChange} from '../../engine/records/name-change.js';
import {shortNames} from '../../text/duels/duel.js';
import {wrap} from '../../text/layout/width.js';
import {changeQuestion} from '../../text/records/name-changes.js';
import {nameOf} from '../../text/words.js';
import {Prose, Stack} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {TONES} from '../palette.js';

/** A join's question has three names. If they were any wider, they would push the answers out of the smallest window. */
const NAME_WIDTH = 22;

function withShortNames(change: NameChange): NameChange {
  if (change.kind === 'remove') return change;
  const {player, opponent} = shortNames({player: change.name, opponent: change.to}, NAME_WIDTH);
  return {...change, name: player, to: opponent};
}

export function ConfirmScreen(props: ScreenProps<'confirm'>): ReactNode {
  const {screen, answering, layout} = props;
  const [question, consequences] = changeQuestion(
    layout.hasPanel ? screen.change : withShortNames(screen.change),
  );
  const options = answering.question.choices.map(({value}) => ({value, label: nameOf(value)}));
  return (
    <QuestionScreen {...props} title={nameOf('players')}>
      <Stack flexGrow={1} justifyContent="center" alignSelf="center" width={layout.stageWidth} gap={1}>
        {/* A name may be wider than a row, and Prose would lose its colour where it breaks. */}
        <Text {...TONES.heading}>{wrap(question, layout.stageWidth).join('\n')}</Text>
        <Prose>{consequences}</Prose>
        <OptionRow options={options} chosen={answering.chosen} />
      </Stack>
    </QuestionScreen>
  );
}
