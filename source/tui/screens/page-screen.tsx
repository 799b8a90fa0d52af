import {type ReactNode, useMemo} from 'react';
import {STRANGER_POOL} from '../../engine/duels/plan.js';
import {hasTell, isRegular, REGULARS} from '../../engine/duels/roster.js';
import type {Screen} from '../../engine/state.js';
import {lessonTitle} from '../../text/duels/guide.js';
import {line} from '../../text/layout/spans.js';
import type {Tile} from '../../text/layout/tiles.js';
import {wrap} from '../../text/layout/width.js';
import {pageRows} from '../../text/results.js';
import {BOARD_TITLES, CALLING_TITLE, rulesTiles} from '../../text/rules.js';
import {capitalised, nameOf} from '../../text/words.js';
import {Spans, Stack} from '../components/basics.js';
import {Pager, Tiles} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';
import {Portrait} from '../duels/portrait.js';
import {SCROLL_GUTTER} from '../hooks/use-scroll.js';

const NARROWEST_COLUMN = 46;

/** Shows the rules, or a duel's trail or seals. */
export function PageScreen({screen, game: {state, send}, layout}: ScreenProps<'page'>): ReactNode {
  const rules = useMemo(() => rulesFor(screen.from), [screen.from]);
  const width = layout.width - SCROLL_GUTTER;
  return (
    <Pager
      layout={layout}
      title={capitalised(screen.page)}
      status={state.name}
      onClose={() => send({type: 'back'})}
    >
      {screen.page === 'rules' ? (
        <Tiles tiles={rules} width={width} narrowest={NARROWEST_COLUMN} />
      ) : (
        <Stack>
          {screen.page === 'seal' && layout.hasPanel && (
            <Portrait of="mind-reader" look={{...layout, size: 'medium'}} width={width} />
          )}
          <Spans
            lines={pageRows(screen, state.name).flatMap(({words = '', tone}) =>
              wrap(words, width).map((text) => line(text, tone)),
            )}
          />
        </Stack>
      )}
    </Pager>
  );
}

/** The rules begin with the sections for whatever is being played. */
function rulesFor(from: Screen): Tile[] {
  const tiles = rulesTiles();
  const first = headingsFor(from).flatMap((heading) => tiles.filter(({title}) => title === heading));
  return [...first, ...tiles.filter((tile) => !first.includes(tile))];
}

function headingsFor(from: Screen): readonly string[] {
  if (from.kind === 'table') return [nameOf(from.game)];
  if ('card' in from || from.kind === 'board-list') return BOARD_TITLES;
  const opponent = 'duel' in from ? from.duel.setup.opponent : undefined;
  if (opponent && hasTell(opponent))
    return [...(isRegular(opponent) ? [opponent] : STRANGER_POOL).map(lessonTitle), CALLING_TITLE];
  if (from.kind === 'ladder') return [nameOf('ladder'), ...REGULARS.map(lessonTitle), CALLING_TITLE];
  return 'duel' in from || 'choices' in from ? [nameOf('duel')] : [];
}
