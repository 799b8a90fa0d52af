import {describe, expect, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {RUNGS} from '../../source/engine/duels/roster.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {scratchFile} from '../support/program.js';
import {EVERY_SIZE, frozenAt, openScreen} from '../support/screen.js';
import {answer, duelling, facing, meeting, newSession, playOut} from '../support/session.js';

const [LONG, OTHER_LONG] = ['Wolfgang Amadeus Mozart-Williams', 'W'.repeat(32)];
const [WIDE, OTHER_WIDE] = ['李', '白'].map((letter) => letter.repeat(32));

const savedFile = (contents = '') => new HistoryFile({file: scratchFile('history.jsonl', contents)});

/** The last of these names is at the keyboard, and the others have played before. */
function crowd(names, history = savedFile()) {
  const session = newSession({name: names[0], history});
  for (const name of names.slice(1)) answer(session, '1', '7', 'back', 'players', name);
  return session;
}
const MANY = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', OTHER_LONG, 'प्रियंका शर्मा', OTHER_WIDE, LONG, WIDE];

function atPlayers(action) {
  const session = crowd(MANY);
  answer(session, 'players');
  return action ? session.send(action) : session.state;
}
const changing = (change) => atPlayers({type: 'change', change});

const after = (session, outcomes) => playOut(session, outcomes, outcomes.length);
const against = (opponent, to, rules = 'rpsls') => duelling({rules, opponent, to}, {name: WIDE});
const rival = (opponent, rules = 'rpsls') => facing(opponent, rules, {name: LONG});

function calling(session, outcomes) {
  after(session, outcomes);
  return answer(session, 'call');
}

function left(session, outcomes) {
  after(session, outcomes);
  return answer(session, 'back');
}

/** Each side wins this many throws, and the friend has the last. */
function friends([name, friend], to, [wins, losses]) {
  const session = duelling({rules: 'rpsls', opponent: 'friend', friend, to}, {name});
  const throws = [...Array(wins).fill(['spock', 'scissors']), ...Array(losses).fill(['lizard', 'scissors'])];
  return answer(session, ...throws.flat());
}

/** Every rung but one has been lost, left and then beaten. */
function climbedBut(last) {
  const history = new HistoryFile();
  for (const rung of RUNGS.filter((each) => each !== last)) {
    const open = (seed) => facing(rung, 'rpsls', {history, seed: rung + seed});
    playOut(open('lost'), 'l'.repeat(10));
    left(open('left'), 'w');
    playOut(open('won'), rung === 'fox' ? 'ttttttttttttttt' : 'W');
  }
  return history;
}

function rankedStranger() {
  const history = savedFile();
  playOut(meeting('2026-12-25', {history, name: OTHER_WIDE}), 'ttWww');
  return playOut(meeting('2026-12-25', {history, name: LONG}), 'llWww');
}

/** Stats after a long history, with everyone's points made this large. */
function stats(points) {
  const session = crowd([OTHER_WIDE, LONG, 'Ada'], savedFile(madeUpHistory(600).join('')));
  const state = answer(session, 'stats');
  for (const player of state.screen.report.players)
    if (points > 0) Object.assign(player.games.dice, {points, rounds: Math.round(points / 4)});
    else player.docked = -points;
  return state;
}

/** Each case gives a state, and then any keys that lead to further pages of it. */
const CASES = [
  ['the first name', () => newSession({name: undefined}).state, WIDE],
  [
    'the first name, with players to pick from',
    () => {
      const history = savedFile();
      crowd(MANY, history);
      return newSession({name: undefined, history}).state;
    },
  ],
  ['Players, with a large total', () => ({...atPlayers(), total: -12_345_678}), KEY.up, LONG],
  ['renaming a wide name', () => atPlayers({type: 'rename', name: WIDE})],
  ['renaming a long name', () => atPlayers({type: 'rename', name: LONG})],
  ["a friend's name", () => answer(crowd(MANY), 'duel', '2', '3')],
  ['a removal', () => changing({kind: 'remove', name: WIDE})],
  ['a join of short names', () => changing({kind: 'rename', name: 'Ada', to: 'Bob'})],
  ['a join of long names', () => changing({kind: 'rename', name: LONG, to: 'प्रियंका शर्मा'})],
  ['a join of two long names', () => changing({kind: 'rename', name: LONG, to: OTHER_LONG})],
  ['a join of wide names', () => changing({kind: 'rename', name: WIDE, to: OTHER_WIDE})],
  ["a duel's rules", () => duelling({}, {name: WIDE}).state, KEY.down],
  ["a duel's opponent", () => duelling({rules: 'rpsls'}, {name: WIDE}).state, KEY.down, KEY.down],
  [
    'the Ladder',
    () => answer(newSession({history: climbedBut('mule')}), 'ladder', 'rpsls'),
    ...Array(5).fill(KEY.up),
  ],
  ['a rung with a best', () => after(facing('fox', 'rpsls', {history: climbedBut('mule')}), 'w')],
  ['the Gambler', () => after(rival('gambler'), 'wtlwtlwtlwtwtwtlt')],
  ['a call', () => calling(rival('parrot'), 'lll')],
  ['a call on the Fox, across its fifth win', () => calling(rival('fox'), 'www')],
  ['a call under way on the Fox', () => after(rival('fox'), 'wwwWw')],
  ['a missed call that lets the Fox swap', () => after(rival('fox'), 'wwwwWl')],
  ['an escape', () => after(meeting('2026-12-28', {name: WIDE}), 'Www')],
  ['a call on a Stranger', () => calling(meeting('2026-12-25'), 'w')],
  ['a Stranger to come', () => meeting('2027-03-02', {history: savedFile()}).state],
  ['a Stranger with a long code', () => meeting(LONG, {history: savedFile(), name: WIDE}).state],
  ['a Stranger with a wide code', () => meeting(WIDE, {history: savedFile()}).state],
  ['the Mind Reader, before a throw', () => against('mind-reader', 99).state],
  ['the Mind Reader, at 98 all', () => after(against('mind-reader', 99), 'wl'.repeat(98))],
  [
    'the Mind Reader, with a habit to tell',
    () => answer(against('mind-reader'), ...Array(30).fill('scissors')),
  ],
  ['Random, far behind', () => after(against('random'), 'l'.repeat(120) + 't'.repeat(100))],
  ['friends at 98 all', () => friends([WIDE, OTHER_WIDE], 99, [98, 98])],
  ['friends with long names', () => friends([LONG, 'Wolfgang Amadeus'], 5, [4, 1])],
  ['a won match', () => playOut(rival('parrot'), 'ttttttttttlWl'), KEY.tab],
  ['a lost match', () => playOut(rival('gambler'), 'wwwwwwwwwlllll'), KEY.tab],
  ['a very long match', () => playOut(rival('fox', 'rps'), 't'.repeat(110)), KEY.tab],
  ['a ranked Stranger', rankedStranger, KEY.tab],
  [
    'the top of the Ladder',
    () => playOut(facing('mind-reader', 'rpsls', {history: climbedBut('mind-reader')}), 'lll'),
  ],
  [
    'the Ladder, finished lower down',
    () => playOut(facing('gambler', 'rpsls', {history: climbedBut('gambler')})),
  ],
  ['a loss to the Mind Reader at 99', () => after(against('mind-reader', 99), `${'wl'.repeat(98)}l`)],
  ['a long duel that was left', () => left(against('mind-reader'), 'wl'.repeat(120))],
  ['a result between friends', () => friends([WIDE, OTHER_WIDE], 99, [98, 99])],
  [
    'the seal',
    () => {
      const session = against('mind-reader');
      return answer(session, 'scissors', 'seal');
    },
  ],
  ['the rules', () => answer(newSession({name: WIDE}), 'rules')],
  ['empty Stats', () => answer(newSession({name: WIDE}), 'stats'), KEY.right],
  ['Stats with large totals', () => stats(12_345_678), KEY.right],
  ['Stats with large debts', () => stats(-123_456), KEY.right],
];

/** In the lowest window, a long message takes its rows from the top of the hands. */
const LOSES_ART = /Stranger (to come|with a)|^friends at 98/;

describe.each([
  ['in colour', {}, EVERY_SIZE],
  [
    'in ASCII',
    {isAscii: true},
    [
      [40, 14],
      [80, 22],
      [116, 30],
    ],
  ],
])('%s, no text is clipped, covered or badly wrapped', (_, look, sizes) => {
  test.each(CASES)('%s', async (name, stateOf, ...keys) => {
    const screen = await openScreen({session: frozenAt(stateOf()), ...look});
    for (const key of ['', ...keys]) {
      await screen.type(key);
      for (const size of sizes) {
        await screen.resize(...size);
        const isAllowed = (flaw) => size[1] === 14 && LOSES_ART.test(name) && /^clipped.*[▀▄]/.test(flaw);
        for (const [flaws, text] of await screen.scroll(({flaws, text}) => [flaws, text]))
          expect(
            flaws.filter((flaw) => !isAllowed(flaw)),
            `At ${size.join('x')}:\n${text}\n`,
          ).toEqual([]);
      }
    }
  });
});
