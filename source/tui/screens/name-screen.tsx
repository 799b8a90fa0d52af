import {Box, Text} from 'ink';
import {type ReactNode, useState} from 'react';
import {isNameTooLong, isSamePlayer} from '../../engine/input/names.js';
import type {PlayerAction} from '../../engine/state.js';
import {KEY} from '../../terminal/keys.js';
import {nameQuestion} from '../../text/input/prompts.js';
import {truncate, wrap} from '../../text/layout/width.js';
import {commandAsNameWarning} from '../../text/room.js';
import {nameOf} from '../../text/words.js';
import {Banner} from '../components/banner.js';
import {Stack} from '../components/basics.js';
import {Field} from '../components/field.js';
import {Frame, TitleRow} from '../components/frame.js';
import {LABEL_TRIM, Menu} from '../components/menu.js';
import {UrgentMessage} from '../components/messages.js';
import type {ScreenProps} from '../components/question.js';
import type {Answering} from '../hooks/use-answer.js';
import {type Binding, toWidget} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import {editingKeys, textOf} from '../input/draft.js';
import {eventMessages} from '../input/messages.js';
import {exitKeys} from '../input/question-keys.js';

const TITLES = {
  next: nameOf('players'),
  rename: nameOf('players'),
  friend: `${nameOf('duel')} • ${nameOf('friend')}`,
};
/** The list is as wide as the banner above it. */
const WIDEST_LIST = 50;

/**
 * Asks for a name, above a list of known players. Only a whole name moves the highlight, because "Al" may be
 * somebody other than "Alice".
 */
export function NameScreen({
  screen: {request, names},
  game,
  answering,
  layout,
}: ScreenProps<'name'>): ReactNode {
  const {state, send} = game;
  const isFirst = request.kind === 'first';
  const [resting, setResting] = useState<string>();
  const text = textOf(answering.draft);
  const match = names.find((name) => isSamePlayer(name, text.trim()));
  const cursor =
    match ?? names.find((name) => name === resting) ?? names[request.kind === 'next' ? 1 : 0] ?? names[0];
  function submit(): void {
    // With nothing typed, the list of names reports its own choice.
    if (text === '' && names.length > 0) return;
    // A name that is too long stays in the field, so that it can be shortened.
    if (!isNameTooLong(text)) answering.clear();
    send({type: 'answer', text});
  }

  const width = Math.min(layout.width, WIDEST_LIST);
  const captions = names.map((name) => {
    const player =
      request.kind === 'next'
        ? [state, ...state.others].find((each) => isSamePlayer(each.name, name))
        : undefined;
    return player && `${player.total} this visit`;
  });
  const captionWidth = Math.max(0, ...captions.map((caption) => (caption ? ` ${caption}`.length : 0)));
  const items = names.map((name, place) => ({
    value: name,
    label: truncate(name, width - LABEL_TRIM - captionWidth),
    caption: captions[place],
  }));
  const warning = isFirst && commandAsNameWarning(text.trim());
  const [message] = warning ? [{text: warning, tone: 'bad' as const}] : eventMessages(game);
  const bindings: Binding[] = [
    ...(request.kind === 'next' && cursor && (text === '' || match)
      ? changeKeys(cursor, game, answering)
      : []),
    ...(names.length > 0
      ? [{keys: [KEY.up, KEY.down], onPress: toWidget, hint: {keys: '↑↓', does: 'pick'}}]
      : []),
    {
      keys: [KEY.enter],
      onPress: toWidget,
      hint: {keys: 'Enter', does: isFirst ? 'come in' : 'choose'},
    },
    ...exitKeys(game, answering),
    ...editingKeys(answering.draft, answering.setDraft),
  ];
  return (
    <Frame
      layout={layout}
      titleRow={
        request.kind !== 'first' && (
          <TitleRow title={TITLES[request.kind]} status={state.name} width={layout.width} />
        )
      }
      notice={message && <UrgentMessage {...message} width={layout.width} />}
      bindings={bindings}
    >
      <Box
        flexDirection="column"
        flexGrow={1}
        flexBasis={0}
        justifyContent="center"
        alignItems="center"
        gap={1 + layout.gap}
      >
        <Banner width={layout.hasPanel ? layout.width : 0} look={layout} />
        <Box flexDirection="column" width={width} minHeight={4}>
          <Stack>
            <Text bold>{wrap(nameQuestion(request), width).join('\n')}</Text>
          </Stack>
          <Box flexDirection="column" marginY={names.length > 0 ? layout.gap : 0}>
            <Menu
              items={items}
              cursor={cursor}
              isLit={text === '' || match !== undefined}
              resetKey={match}
              onSelect={text === '' ? (name) => send({type: 'name', name}) : undefined}
              onMove={(name) => {
                answering.clear();
                setResting(name);
              }}
            />
          </Box>
          <Field
            label={names.length > 0 ? 'Or type a name:' : 'Name:'}
            width={width}
            draft={answering.draft}
            onChange={answering.setDraft}
            onSubmit={submit}
            placeholder={isFirst && names.length === 0 ? state.name : ''}
          />
        </Box>
      </Box>
    </Frame>
  );
}

function changeKeys(name: string, {send}: GameView, {draft, clear}: Answering): Binding[] {
  const act = (action: PlayerAction) => (): void => {
    clear();
    send(action);
  };
  // The key marked "delete" on a Mac sends Backspace. One that comes soon after another may still be erasing text.
  const remove: Binding = {
    keys: (key, {mayBeHeld}) => key === KEY.delete || (key === KEY.backspace && !mayBeHeld),
    onPress: act({type: 'change', change: {kind: 'remove', name}}),
    hint: {keys: 'Del', does: 'remove'},
  };
  // While there is text, both keys erase that and do not remove a player.
  return [
    {keys: [KEY.tab], onPress: act({type: 'rename', name}), hint: {keys: 'Tab', does: 'rename'}},
    ...(textOf(draft) ? [] : [remove]),
  ];
}
