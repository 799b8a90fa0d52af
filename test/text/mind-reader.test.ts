import {describe, expect, test} from 'vitest';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {drawMove, moveAhead, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range, sum} from '../../source/engine/lists.js';
import {
  currentHabit,
  dossierWords,
  mindReaderReason,
  mindReaderRemark,
} from '../../source/text/duels/mind-reader.js';
import {answer, duelling, transcript} from '../support/session.js';

/** It names no move, and gives no figure. */
const NO_IDEA = /^(?!.*(rock|paper|scissors|lizard|spock|\d)).*no idea/i;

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
      if (Math.max(...Object.values(forecast)) < 1 / movesOf(rules).length + 0.04) {
        expect(reason).toMatch(NO_IDEA);
        continue;
      }
      const [, expected, stated] = /pected (\w+) \((\d+)%\)/.exec(reason);
      expect([forecast[expected], Number(stated)]).toEqual([
        Math.max(...Object.values(forecast)),
        Math.round(forecast[expected] * 100),
      ]);
      expect(reason.includes('at random')).toBe(!isBest);
      if (isBest) expect(reason).toMatch(new RegExp(`so .*${held.opponent}`));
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
      return [pairs.filter(([before, after]) => before === after).length, pairs.length];
    });
    const lines = dossierWords(opponent.mind);
    expect(lines.map((text) => text.match(/\d+/g).map(Number))).toEqual(expected);
    expect(lines.join(' ')).toMatch(/winning.*repeated.*losing.*repeated.*tie.*repeated/);
  });

  test('14 Rocks after 200 random throws are noticed', () => {
    const [session, random] = [duelling({rules, opponent: 'mind-reader'}), randomFor('then rocks')];
    answer(session, ...range(1, 199).map(() => drawMove(random, rules)), movesOf(rules)[1]);
    const {mind} = answer(session, ...Array(14).fill('rock')).screen.duel.opponent;
    expect(currentHabit(mind)[0]).toMatch(
      /^You (played Rock|repeated your move) 1\d times out of the last \d\d\b/,
    );
  });
});

test.each([
  [[0.6, 0.3, 0.1], 'paper', /I expected Rock \(60%\), so .*Paper/],
  [[0.3, 0.38, 0.32], 'scissors', /I suspected Paper \(38%\), so .*Scissors/],
  [[0.5, 0.1, 0.4], 'rock', /I expected Rock \(50%\).* Scissors, so .*Rock/],
  [[0.5, 0.1, 0.4], 'paper', /I expected Rock \(50%\), but .*at random/],
  [[1 / 3, 1 / 3, 1 / 3], 'paper', NO_IDEA],
  [[0.32, 0.36, 0.32], 'scissors', NO_IDEA],
  [[0.2, 0.2, 0.2, 0.2, 0.2], 'paper', NO_IDEA],
  [[0.19, 0.19, 0.2, 0.19, 0.23], 'lizard', NO_IDEA],
  [[0.18, 0.18, 0.19, 0.19, 0.26], 'paper', /I suspected Spock \(26%\)/],
  [[0.16, 0.16, 0.16, 0.16, 0.36], 'paper', /I expected Spock \(36%\)/],
])('with a forecast of %j, its reason for %s fits %s', (chances, opponent, reason) => {
  const rules = chances.length === 3 ? 'rps' : 'rpsls';
  const forecast = Object.fromEntries(movesOf(rules).map((move, index) => [move, chances[index]]));
  const throws = [{player: 'rock', opponent, thinking: {forecast}}];
  expect(mindReaderReason({setup: {rules}, throws})).toMatch(reason);
});

test.each(['rps', 'rpsls'])('at %s, line mode gives its reason after every throw', async (rules) => {
  const text = await transcript('rock\n'.repeat(8), duelling({rules, opponent: 'mind-reader'}));
  const reasons = text.match(/^"I [^"]*"/gm);
  expect([reasons.length, reasons.at(-1)]).toEqual([8, expect.stringContaining('I expected Rock')]);
});
