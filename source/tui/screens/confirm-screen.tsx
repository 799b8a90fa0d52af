import type {ReactNode} from 'react';
import {changeQuestion} from '../../text/records/name-changes.js';
import {nameOf} from '../../text/words.js';
import {Prose, Stack} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';

export function ConfirmScreen(props: ScreenProps<'confirm'>): ReactNode {
  const {screen, answering} = props;
  const options = answering.question.choices.map(({value}) => ({value, label: nameOf(value)}));
  return (
    <QuestionScreen {...props} title={nameOf('players')}>
      <Stack flexGrow={1} justifyContent="center" alignItems="center" gap={1}>
        <Prose tone="strong">{changeQuestion(screen.change)}</Prose>
        <OptionRow options={options} chosen={answering.chosen} />
      </Stack>
    </QuestionScreen>
  );
}
