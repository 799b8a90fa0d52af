import {type ReactNode, useMemo} from 'react';
import type {Place} from '../../engine/state.js';
import {rulesPage} from '../../text/rules.js';
import {nameOf} from '../../text/words.js';
import {Pager} from '../pager.js';
import type {ScreenProps} from '../question-screen.js';

export function RulesScreen({from, game, layout}: ScreenProps & {readonly from: Place}): ReactNode {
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

function headingFor(place: Place): string | undefined {
  if (place.at === 'menu' || place.at === 'stats') return undefined;
  if (place.at === 'table') return nameOf(place.game);
  return nameOf(place.at === 'card' ? 'daily' : 'duel');
}
