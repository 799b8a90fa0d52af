import {describe, expect, test} from 'vitest';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {beatenBy, drawMove, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range} from '../../source/engine/lists.js';
import {currentHabit, dossierWords, mindReaderQuip} from '../../source/text/duels/mind-reader.js';
import {answer, duelling} from '../support/session.js';

describe.each(['rps', 'rpsls'])('what the Mind Reader says at %s', (rules) => {
  /** A streaky player, so that there is something to say. */
  function* duels() {
    const [session, random] = [duelling({rules, opponent: 'mind-reader', to: 99}), randomFor('streaky')];
    let move = 'rock';
    for (const _ of range(1, 110)) {
      if (between(random, 1, 3) === 1) move = drawMove(random, rules);
      yield answer(session, move).screen.duel;
    }
  }

  test('every remark is true of the throws', () => {
    const kinds = new Set();
    for (const duel of duels()) {
      const [remark, {throws}] = [mindReaderQuip(duel)?.toLowerCase() ?? '', duel];
      const last = throws.at(-1);
      const countAtEnd = (of) => throws.length - 1 - throws.findLastIndex((each) => of(each) !== of(last));
      const [favourite, chance] = Object.entries(last.thinking.forecast).sort(
        (one, other) => other[1] - one[1],
      )[0];
      const truths = {
        called:
          favourite === last.player && `"saw it coming: ${favourite}, at ${Math.round(chance * 100)}%."`,
        fooled:
          favourite !== last.player &&
          outcomeOf(rules, last) === 'win' &&
          `"you fooled me. i had ${favourite} at ${Math.round(chance * 100)}%."`,
        again: `"${last.player} again. that is ${countAtEnd(({player}) => player)} in a row."`,
        run: `"${countAtEnd((each) => outcomeOf(rules, each))} in a row to ${{win: 'you', loss: 'me'}[outcomeOf(rules, last)]}."`,
        silent: '',
      };
      expect(Object.values(truths)).toContain(remark);
      kinds.add(Object.keys(truths).find((kind) => truths[kind] === remark));
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['called', 'fooled', 'again', 'silent']));
  });

  test('the dossier counts what followed each outcome', () => {
    const {throws, opponent} = [...duels()].at(-1);
    const expected = ['win', 'loss', 'tie'].map((outcome) => {
      const pairs = throws
        .slice(1)
        .flatMap(({player}, index) =>
          outcomeOf(rules, throws[index]) === outcome ? [[throws[index].player, player]] : [],
        );
      const count = (fits) => pairs.filter(([before, after]) => fits(before, after)).length;
      const [up, down] = [
        count((a, b) => beatenBy(rules, b).includes(a)),
        count((a, b) => beatenBy(rules, a).includes(b)),
      ];
      return `After a ${outcome} you stayed ${count((a, b) => a === b)} times, went up ${up} and went down ${down}.`;
    });
    expect(dossierWords(opponent.mind).slice(0, 3)).toEqual(expected);
  });

  test('14 Rocks after 200 random throws are noticed', () => {
    const [session, random] = [duelling({rules, opponent: 'mind-reader'}), randomFor('then rocks')];
    answer(session, ...range(1, 199).map(() => drawMove(random, rules)), movesOf(rules)[1]);
    const {mind} = answer(session, ...Array(14).fill('rock')).screen.duel.opponent;
    expect(currentHabit(mind)[0]).toMatch(
      /^You (played Rock|repeated your move) 1\d times out of the last \d\d;/,
    );
  });
});
