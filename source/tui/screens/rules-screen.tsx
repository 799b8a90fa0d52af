import {type ReactNode, useMemo} from 'react';
import type {Screen} from '../../engine/state.js';
import {rulesPage} from '../../text/rules.js';
import {nameOf} from '../../text/words.js';
import {Pager} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';

export function RulesScreen({from, game, layout}: ScreenProps & {readonly from: Screen}): ReactNode {
  const lines = useMemo(rulesPage, []);
  return (
    <Pager
      layout={layout}
      title={nameOf('rules')}
      status={game.state.name}
      lines={lines}
      startAt={headingFor(from)}
      onClose={() => game.send({type: 'back'})}
    />
  );
}

function headingFor(screen: Screen): string | undefined {
  if (screen.kind === 'menu' || screen.kind === 'stats') return undefined;
  if (screen.kind === 'table') return nameOf(screen.game);
  return nameOf(screen.kind === 'card' ? 'daily' : 'duel');
}
