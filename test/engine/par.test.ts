import {expect, test} from 'vitest';
import {ladderSetup} from '../../source/engine/duels/duel.js';
import {regularIn, strangerOn} from '../../source/engine/duels/opponents.js';
import {parOf} from '../../source/engine/duels/par.js';
import RELEASED from '../fixtures/pars.json' with {type: 'json'};

const GROUPS = [...new Set(RELEASED.map(({opponent, rules}) => `${opponent} at ${rules}`))];

test.each(GROUPS)('the %s keeps its released tells and pars', (group) => {
  const released = RELEASED.filter(({opponent, rules}) => `${opponent} at ${rules}` === group);
  const drawnNow = released.map(({opponent, rules, source}) => {
    const setup = ladderSetup(rules, opponent);
    const {plan} = opponent === 'stranger' ? strangerOn(source) : regularIn(source, setup);
    const tells = [plan.first, plan.second].filter(Boolean);
    return {opponent, rules, source, par: parOf({...setup, source}), tells};
  });
  expect(drawnNow).toEqual(released);
});
