import type {ReactNode} from 'react';
import {changeQuestion} from '../../text/records/name-changes.js';
import {nameOf} from '../../text/words.js';
import {Prose, Stack} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';

export function ConfirmScreen(props: ScreenProps<'confirm'>): ReactNode {
  const {screen, answering, layout} = props;
  const [question, consequences] = changeQuestion(screen.change);
  const options = answering.question.choices.map(({value}) => ({value, label: nameOf(value)}));
  return (
    <QuestionScreen {...props} title={nameOf('players')}>
      <Stack flexGrow={1} justifyContent="center" alignSelf="center" width={layout.stageWidth} gap={1}>
        <Prose tone="heading">{question}</Prose>
        <Prose>{consequences}</Prose>
        <OptionRow options={options} chosen={answering.chosen} />
      </Stack>
    </QuestionScreen>
  );
}
