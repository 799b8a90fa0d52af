import {describe, expect, test} from 'vitest';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {beatenBy, drawMove, moveAhead, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range, sum} from '../../source/engine/lists.js';
import {
  currentHabit,
  dossierWords,
  mindReaderReason,
  mindReaderRemark,
} from '../../source/text/duels/mind-reader.js';
import {answer, duelling, transcript} from '../support/session.js';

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
      const [remark, {throws}] = [mindReaderRemark(duel)?.toLowerCase() ?? '', duel];
      const last = throws.at(-1);
      const countAtEnd = (of) => throws.length - 1 - throws.findLastIndex((each) => of(each) !== of(last));
      const [favourite] = Object.entries(last.thinking.forecast).sort((one, other) => other[1] - one[1])[0];
      const truths = {
        called: favourite === last.player && outcomeOf(rules, last) === 'loss' && '"saw it coming."',
        fooled: favourite !== last.player && outcomeOf(rules, last) === 'win' && '"you fooled me."',
        again: `"${last.player} again. that is ${countAtEnd(({player}) => player)} in a row."`,
        run: `"${countAtEnd((each) => outcomeOf(rules, each))} in a row to ${{win: 'you', loss: 'me'}[outcomeOf(rules, last)]}."`,
        silent: '',
      };
      expect(Object.values(truths)).toContain(remark);
      kinds.add(Object.keys(truths).find((kind) => truths[kind] === remark));
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['called', 'fooled', 'again', 'silent']));
  });

  test('it claims its best answer only for that move, and chance only when it was drawing lots', () => {
    const session = duelling({rules, opponent: 'mind-reader'});
    const [random, kinds] = [randomFor('reasons'), new Set()];
    for (const throwsMade of range(0, 79)) {
      const {held, opponent} = session.state.screen.duel;
      // Beating it at first drains its funds, which brings in the safety rule.
      const move = throwsMade < 20 ? moveAhead(rules, held.opponent, 1) : drawMove(random, rules);
      const {duel} = answer(session, move).screen;
      const {forecast} = duel.throws.at(-1).thinking;
      const worth = (own) =>
        sum(
          movesOf(rules).map(
            (player) =>
              forecast[player] * {win: -1, loss: 1, tie: 0}[outcomeOf(rules, {player, opponent: own})],
          ),
        );
      const isBest = movesOf(rules).every((other) => worth(other) <= worth(held.opponent) + 1e-12);
      const reason = mindReaderReason(duel).toLowerCase();
      const [, expected, stated] = /expected (\w+) \((\d+)%\)/.exec(reason);
      expect([forecast[expected], Number(stated)]).toEqual([
        Math.max(...Object.values(forecast)),
        Math.round(forecast[expected] * 100),
      ]);
      expect(reason).toContain(
        isBest ? `${held.opponent} was my best answer` : `threw ${held.opponent} at random`,
      );
      if (!isBest) expect(Math.max(...opponent.mind.reader.policy)).toBeLessThan(1);
      kinds.add(isBest);
    }
    expect(kinds.size).toBe(2);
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
      return [count((a, b) => a === b), up, down].filter((times) => times > 0);
    });
    const lines = dossierWords(opponent.mind).slice(0, 3);
    expect(lines.map((text) => text.match(/\d+/g).map(Number))).toEqual(expected);
    expect(lines[0]).toMatch(/^After winning.*same move.*beats your last.*your last beats/);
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

test.each([
  [[0.6, 0.3, 0.1], 'paper', '"I expected Rock (60%), and Paper was my best answer."'],
  [[0.3, 0.38, 0.32], 'scissors', '"I half expected Paper (38%), and Scissors was my best answer."'],
  [[0.5, 0.1, 0.4], 'rock', '"I expected Rock (50%), but with Scissors at 40%, Rock was my best answer."'],
  [[0.5, 0.1, 0.4], 'paper', '"I expected Rock (50%), but threw Paper at random, to stay hard to read."'],
])('with a forecast of %j, its reason for %s is %s', ([rock, paper, scissors], opponent, reason) => {
  const throws = [{player: 'rock', opponent, thinking: {forecast: {rock, paper, scissors}}}];
  expect(mindReaderReason({setup: {rules: 'rps'}, throws})).toBe(reason);
});

test('line mode gives its reason after every throw', async () => {
  const text = await transcript('rock\npaper\nrock', duelling({rules: 'rps', opponent: 'mind-reader'}));
  expect(text.match(/^"I (half )?expected \w+ \(\d+%\), /gm)).toHaveLength(3);
});
