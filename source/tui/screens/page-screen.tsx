import {type ReactNode, useMemo} from 'react';
import type {Screen} from '../../engine/state.js';
import {pageWords} from '../../text/endings.js';
import {rulesTiles} from '../../text/rules.js';
import {line, tiled, wrapLines} from '../../text/spans.js';
import {capitalised, nameOf} from '../../text/words.js';
import {Pager, pageSize} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';

const NARROWEST_COLUMN = 46;

/** The rules, or a duel's trail or seals. */
export function PageScreen({screen, game: {state, send}, layout}: ScreenProps<'page'>): ReactNode {
  const {width, rows} = pageSize(layout);
  const lines = useMemo(
    () =>
      screen.page === 'rules'
        ? tiled(rulesTiles(), {width, rows}, NARROWEST_COLUMN, 3)
        : wrapLines(
            pageWords(screen, state.name).map((text) => line(text)),
            width,
          ),
    [screen, state.name, width, rows],
  );
  return (
    <Pager
      layout={layout}
      title={capitalised(screen.page)}
      status={state.name}
      lines={lines}
      startAt={headingFor(screen.from)}
      onClose={() => send({type: 'back'})}
    />
  );
}

function headingFor(from: Screen): string | undefined {
  if (from.kind === 'table') return nameOf(from.game);
  if ('card' in from) return nameOf('daily');
  if (from.kind === 'ladder' || ('duel' in from && from.duel.setup.ladder)) return nameOf('ladder');
  return 'duel' in from || 'choices' in from ? nameOf('duel') : undefined;
}
