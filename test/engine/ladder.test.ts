import {describe, expect, test} from 'vitest';
import {blindPatterns, climb, houseReader, randomMoves} from '../../scripts/ladder-players.js';
import {randomFor} from '../../source/engine/chance/random.js';
import {ladderSetup} from '../../source/engine/duels/duel.js';
import {parOf} from '../../source/engine/duels/par.js';
import {REGULARS, RUNGS} from '../../source/engine/duels/roster.js';
import {summaryOf} from '../../source/engine/duels/summary.js';
import {everyTell} from '../../source/engine/duels/tells.js';
import {beatenBy, CYCLES, drawMove, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range, sum} from '../../source/engine/lists.js';
import {questionAt} from '../../source/engine/screen-questions.js';
import {rungSummaries} from '../../source/engine/stats/ladder.js';
import {eventLines} from '../../source/line/transcript.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {againstHouse} from '../../source/text/duels/house.js';
import {slipsText, tellStory} from '../../source/text/duels/tells.js';
import {household} from '../support/household.js';
import {scratchFile} from '../support/program.js';
import {openScreen} from '../support/screen.js';
import {answer, facing, factsWith, newSession, playOut, scriptOf, transcript} from '../support/session.js';

/** The move that a tell, going by its words alone, calls for. */
function moveCalledFor(rules, words, turn, last) {
  const [, favourite] = /^favoured (\w+)$/.exec(words) ?? [];
  if (favourite) return favourite;
  if (words.startsWith('looped ')) {
    const loop = words.slice(7).split(', ');
    return loop[turn % loop.length];
  }
  if (!last) return undefined;
  if (words === 'copied your last move') return last.player;
  if (/^played what \D*your last move/.test(words)) {
    const fitting = movesOf(rules).filter((move) =>
      words.includes('beats your last')
        ? beatenBy(rules, move).includes(last.player)
        : beatenBy(rules, last.player).includes(move),
    );
    const listed = new RegExp(`(\\w+) after ${last.player}`).exec(words)?.[1] ?? fitting[0];
    expect(fitting).toContain(listed);
    return listed;
  }
  const result = {win: 'won', loss: 'lost', tie: 'tied'}[outcomeOf(rules, last)];
  const clause = words.split(', ').find((each) => each.includes(result));
  if (clause.includes('repeated its move')) return last.opponent;
  if (clause.includes('beats its last'))
    return movesOf(rules).find((move) => beatenBy(rules, move).includes(last.opponent));
  if (clause.includes('loses to its last')) return beatenBy(rules, last.opponent)[0];
  const [, way, count] = /(up|down) (\d)/.exec(clause);
  const ring = /up is (.*)\)/.exec(words)[1].split(' to ').slice(0, -1);
  return ring.at((ring.indexOf(last.opponent) + {up: 1, down: -1}[way] * count) % ring.length);
}

describe.each(['rps', 'rpsls'])('the Ladder at %s', (rules) => {
  const size = CYCLES[rules].length;

  test('random play wins about 9%', () => {
    expect(
      sum(REGULARS.map((regular) => climb(randomMoves(false), regular, rules, 150).won)) / 5,
    ).toBeCloseTo(0.09, 1.5);
  });

  test.each(REGULARS.slice(1))('no blind pattern is a sure way to beat the %s', (regular) => {
    // A small sample, with room for its error. `npm run bench -- ladder` has the figure.
    for (const pattern of blindPatterns(rules))
      expect(climb(pattern, regular, rules, 40).won).toBeLessThan(0.6);
  });

  test.each(REGULARS)("the %s's stated tell, count and slips are true of the throws", (regular) => {
    let [kept, judged] = [0, 0];
    for (const seed of range(1, 24)) {
      const [session, random] = [facing(regular, rules, {seed: String(seed)}), randomFor('player', seed)];
      if (seed % 2) playOut(session, 'tlwlwt');
      while (session.state.screen.kind === 'duel') answer(session, drawMove(random, rules));
      const {duel} = session.state.screen;
      const {
        throws,
        opponent: {plan},
      } = duel;
      const text = `${tellStory(plan, duel)}\n${slipsText(plan, duel)}`.toLowerCase();
      const [, first, swap = Number.POSITIVE_INFINITY, second, times, outOf] =
        /^it (.*?)(?:, and from throw (\d+) it (.*))?\. it kept to that in (\d+) throws? out of (\d+)/m.exec(
          text,
        );
      const verdicts = throws.map(({opponent}, index) => {
        const isSwapped = index + 1 >= swap;
        const due = moveCalledFor(
          rules,
          isSwapped ? second : first,
          isSwapped ? index + 1 - swap : index,
          throws[index - 1],
        );
        return due && due === opponent;
      });
      expect([Number(times), Number(outOf)]).toEqual([
        verdicts.filter(Boolean).length,
        verdicts.filter((each) => each !== undefined).length,
      ]);
      expect(/^it (?:never )?slipped(.*)/m.exec(text)[1].match(/\d+/g) ?? []).toEqual(
        verdicts.flatMap((each, index) => (each === false ? `${index + 1}` : [])),
      );
      if (second)
        expect(throws.slice(0, swap - 1).filter((hands) => outcomeOf(rules, hands) === 'win')).toHaveLength(
          5,
        );
      [kept, judged] = [kept + Number(times), judged + Number(outOf)];
    }
    expect(Math.abs(kept / judged - (0.9 + 0.1 / size))).toBeLessThan(0.03);
  });

  test('no kind has a tell that a lower rung could have', () => {
    const counts = ['favourite', 'answer', 'step', 'loop'].map((kind) => everyTell(kind, rules).length);
    expect(counts).toEqual(rules === 'rps' ? [3, 3, 21, 24 + 72] : [5, 5, 120, 120 + 600]);
  });
});

test('against Strangers, calling well is quicker than never calling, and calling blindly loses', () => {
  const fare = (climber) => climb(climber, 'stranger', 'rps', 120);
  const [house, never] = [fare(houseReader()), fare(houseReader(Number.POSITIVE_INFINITY))];
  expect(house.won).toBeGreaterThanOrEqual(0.9);
  expect([house.throws < 11.5, never.throws > 13]).toEqual([true, true]);
  expect(fare(houseReader(0)).won).toBeLessThanOrEqual(0.65);
  expect(fare(randomMoves(true)).won).toBeLessThanOrEqual(0.12);
});

test('a rung keeps its best against the house in a later run, with a star for being as fast', async () => {
  const file = scratchFile('history.jsonl', '');
  const open = (opponent, seed) => facing(opponent, 'rps', {seed, history: new HistoryFile({file})});
  // With no seed, as in real play, the opponent has to come back from the file alone.
  const [quick, slow] = [
    playOut(open('mule', undefined), 'W'),
    playOut(open('clock', undefined), 't'.repeat(60)),
  ];
  playOut(open('mule', 'worse'), 'tttttW');
  const [par, slowPar] = [quick, slow].map(({screen}) => parOf(summaryOf(screen.duel)));
  const text = await transcript('ladder', newSession({history: new HistoryFile({file})}));
  expect(text).toContain(`Mule: has a favourite move; won in 3 throws, ${againstHouse(3 - par)}, a star\n`);
  expect(text).toContain(`Clock: goes round a loop; won in 70 throws, ${againstHouse(70 - slowPar)}\n`);
});

test('the best on a rung is the best against its own par, and not the fewest throws', () => {
  const result = (throws, par, lives) => ({
    ...ladderSetup('rpsls', 'fox'),
    kind: 'result',
    name: 'Ada',
    wins: 4,
    throws,
    par,
    lives,
    isWon: lives > 0,
  });
  const quick = [10, 11, 10, 11].map((par) => result(10, par, 5));
  const bestOf = (results) => rungSummaries(factsWith(results).history.players.get('ada'), 'rpsls')[4].best;
  expect(
    bestOf([result(5, 30, 0), ...quick, result(11, 19, 2), result(11, 19, 3), result(12, 19, 5)]),
  ).toEqual(result(11, 19, 3));
});

test("a match on the Ladder knows the player's best against that rung, under those rules", () => {
  const home = household();
  const face = (name, ...words) => {
    const session = home.open(name);
    answer(session, ...words);
    return session;
  };
  expect(face('Ada', 'ladder', 'mule').state.screen.best).toBeUndefined();
  playOut(face('Ada', 'ladder', 'mule'), 'wwlllll');
  const session = face('Ada', 'ladder', 'mule');
  expect(playOut(session, 'w', 1).screen.best).toMatchObject({isWon: false, wins: 2});
  playOut(session);
  expect(answer(session, 'rematch').screen.best).toMatchObject({isWon: true, throws: 10});
  for (const other of [
    face('Bob', 'ladder', 'mule'),
    face('Ada', 'ladder', 'clock'),
    face('Ada', 'ladder', 'rpsls', 'mule'),
  ])
    expect(other.state.screen.best).toBeUndefined();
});

test('a rematch has a tell of its own', () => {
  const session = facing('clock');
  const tells = range(1, 6).map(() => {
    const {first} = playOut(session).screen.duel.opponent.plan;
    answer(session, 'rematch');
    return first.moves.join();
  });
  expect(new Set(tells).size).toBeGreaterThan(4);
});

test('Next climbs to the top, which is celebrated once', () => {
  const session = facing('mule');
  const said = () => eventLines(playOut(session).events.at(-1), session.state, {}).join('\n');
  for (const rung of RUNGS) {
    expect(session.state.screen.duel.setup.opponent).toBe(rung);
    expect(said().includes('The Ladder is yours')).toBe(rung === 'mind-reader');
    answer(session, rung === 'mind-reader' ? 'rematch' : questionAt(session.state).choices[0].value);
  }
  expect(said()).toContain('You beat the Mind Reader 10-0');
});

test('the Ladder keeps the best score of each player under each rule set', async () => {
  const history = new HistoryFile();
  for (const outcomes of ['lll', 'l', 'wwlllll'])
    playOut(facing('mule', 'rps', {history, seed: outcomes}), outcomes);
  for (const outcomes of ['wlllll', 'wwwlllll'])
    playOut(facing('clock', 'rps', {history, seed: outcomes}), outcomes);
  const [classic, five] = (await transcript('ladder\nrpsls', newSession({history}))).split(
    'at Standard RPSLS',
  );
  expect(classic).toMatch(
    /Mule: .*; won in 11 throws, \d throws? slower[^\n]*\n.*Clock: .*; lost after 3 wins\n.*Parrot: [^;]*\n/,
  );
  expect(five).not.toMatch(/won|lost/);
  expect(await transcript('ladder', newSession({history, name: 'Bob'}))).not.toMatch(/won|lost/);
});

test.each(['rps', 'rpsls'])('at %s, line mode tells the trail on request, and plays on', async (rules) => {
  const {throws} = playOut(facing('mule', rules), 'wltW', 4).screen.duel;
  const text = await transcript(`${scriptOf(throws)}trail\nrock`, facing('mule', rules));
  const outcomes = ['Ada won', 'Mule won', 'a tie', 'Ada won, in a call'];
  expect(text.toLowerCase().match(/^throw .*/gm)).toEqual(
    throws.map(({player, opponent}, index) =>
      `Throw ${index + 1}: Ada ${player}, Mule ${opponent}, ${outcomes[index]}.`.toLowerCase(),
    ),
  );
  expect(text).toMatch(/\nThrow 4: [\s\S]*Player chooses Rock/);
});

describe('a match that is left', () => {
  function afterLeaving() {
    const home = household();
    for (const [words, outcomes] of [
      [['ladder', 'mule'], 'llll'],
      [['ladder', 'mule'], 't'],
      [['ladder', 'clock'], ''],
      [['ladder', 'rpsls', 'fox'], 'w'],
      [['stranger'], 'l'],
      [['duel', 'rps', 'random'], 'l'],
    ]) {
      const session = home.open('Ada');
      answer(session, ...words);
      playOut(session, outcomes, outcomes.length);
    }
    answer(home.open('Bob'), 'duel', 'rps', 'friend', 'Cy', 'rock', 'paper');
    return home;
  }

  test('counts after its first throw, for both friends, unless it can be resumed or has no end', () => {
    const {players} = afterLeaving().stats();
    expect(players.map(({name, matches}) => [name, matches])).toEqual([
      ['Ada', {won: 0, lost: 0, left: 3}],
      ['Bob', {won: 0, lost: 0, left: 1}],
      ['Cy', {won: 0, lost: 0, left: 1}],
    ]);
  });

  test('is not one whose result a wrong clock has put before its throws', () => {
    const part = {...ladderSetup('rps', 'mule'), name: 'Ada', match: 'one'};
    const {history} = factsWith([
      {...part, kind: 'result', isWon: true},
      {...part, kind: 'match'},
    ]);
    expect(rungSummaries(history.players.get('ada'), 'rps')[0]).toMatchObject({won: 1, left: 0});
  });

  test("is on the Ladder's list, in both front ends", async () => {
    const home = afterLeaving();
    expect((await transcript('ladder\nrpsls', home.open('Ada'))).match(/\w+(?=:.*left)|\d left/g)).toEqual([
      'Mule',
      '2 left',
      'Fox',
      '1 left',
    ]);
    for (const size of [
      [80, 24],
      [40, 14],
    ]) {
      const screen = await openScreen({size, session: home.open('Ada')});
      await screen.type('ladder\r');
      expect(screen.words).toContain('2 left unfinished');
    }
  });
});
