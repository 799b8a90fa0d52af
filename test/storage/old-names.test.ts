import fc from 'fast-check';
import {expect, test} from 'vitest';
import {afterChange} from '../../source/engine/records/name-change.js';
import {withNameChanged} from '../../source/storage/change-names.js';
import {contentsOf, decode} from '../../source/storage/contents.js';
import {findRecords} from '../../source/storage/find-records.js';
import {linesOf} from '../support/household.js';

const read = (bytes) => contentsOf(findRecords(bytes, decode));

const name = fc.constantFrom('Ada', 'Bob', 'Cy');

const MATCH = {kind: 'match', rules: 'rps', to: 3, player: 'paper', computer: 'rock'};
const ROUNDS = [
  {kind: 'dice', guess: 7, dice: [3, 4]},
  {kind: 'mrpsls', player: 'paper', computer: 'rock'},
  {kind: 'coin', flips: ['heads', 'heads', 'heads']},
];

/** `whole` numbers a match or an attempt at a card, and `part` is one of its first three throws or rounds. */
const FIELDS = {
  rename: ({other}) => ({kind: 'rename', to: other}),
  remove: () => ({kind: 'remove'}),
  match: ({whole, part}) => ({
    ...MATCH,
    match: `m${whole}`,
    opponent: 'random',
    throw: part,
    final: part === 3 ? [3, 0] : undefined,
  }),
  friendly: (step) => ({
    ...FIELDS.match(step),
    match: `f${step.whole}`,
    opponent: 'friend',
    friend: step.other,
  }),
  card: ({whole, part}) => ({
    ...ROUNDS[part - 1],
    card: {code: `c${whole >> 1}`, attempt: 1 + (whole % 2), slot: part},
  }),
};

const steps = fc.array(
  fc
    .record({
      kind: fc.constantFrom('rename', ...Object.keys(FIELDS)),
      name,
      other: name,
      whole: fc.constantFrom(0, 0, 0, 2),
      part: fc.constantFrom(1, 2, 3),
    })
    .filter(({kind, name, other}) => kind !== 'friendly' || name !== other),
  {maxLength: 24, size: 'max'},
);

function fileOf(list) {
  const records = list.map((step, minute) => ({
    v: 3,
    at: new Date(Date.UTC(2026, 11, 1, 0, minute)),
    id: `run-${minute}`,
    name: step.name,
    ...FIELDS[step.kind](step),
  }));
  return Buffer.from(linesOf(records));
}

const namesIn = (entries) =>
  entries.map(({id, name, friend, isPractice}) => [id, name, friend, isPractice].join());
const ownersIn = (file) => Object.fromEntries(read(file).entries.map(({id, name}) => [id, name]));

test('a match or card that goes on under any name that its player has had stays with that player', () => {
  fc.assert(
    fc.property(steps, fc.infiniteStream(fc.nat()), (list, choices) => {
      const pick = (items) => items[choices.next().value % items.length];
      const [plays, saved] = [[], []];
      for (const step of list) {
        const {kind, name, other} = step;
        if (kind === 'rename' || kind === 'remove') {
          saved.push(step);
          for (const play of plays) {
            if (play.owner === name) play.owner = kind === 'rename' ? other : '';
            if (kind === 'rename' && play.names.includes(name)) play.names.push(other);
          }
          continue;
        }
        const fresh = {
          kind: kind === 'card' ? kind : 'match',
          whole: plays.length,
          part: 0,
          owner: name,
          names: [name],
        };
        const play = pick([fresh, ...plays.filter(({part}) => part < 3)]);
        if (play === fresh) plays.push(play);
        play.part += 1;
        saved.push({...play, name: pick(play.names), play});
      }
      const owners = ownersIn(fileOf(saved));
      expect(saved.map((_, minute) => owners[`run-${minute}`] ?? '')).toEqual(
        saved.map(({play}) => play?.owner ?? ''),
      );
    }),
    {seed: 36, numRuns: 100},
  );
});

test.each([
  ['card', {whole: 0, part: 1}],
  ['card', {whole: 1, part: 2}],
  ['card', {whole: 2, part: 2}],
  ['match', {whole: 0, part: 1}],
  ['match', {whole: 1, part: 2}],
])('a %s that is not the one that was begun belongs to whoever has the name now (%j)', (kind, later) => {
  const file = fileOf([
    {kind, name: 'Ada', whole: 0, part: 1},
    {kind: 'rename', name: 'Ada', other: 'Eve'},
    {kind, name: 'Ada', ...later},
  ]);
  expect(ownersIn(file)).toEqual({'run-0': 'Eve', 'run-2': 'Ada'});
});

/** Settling the name in the last throw parts it from its match, so its friend must be settled in turn. */
const KNOCK_ON_OF_A_KNOCK_ON = [
  {kind: 'friendly', whole: 0, part: 1, name: 'Bob', other: 'Cy'},
  {kind: 'friendly', whole: 0, part: 2, name: 'Ada', other: 'Cy'},
  {kind: 'remove', name: 'Cy'},
  {kind: 'rename', name: 'Bob', other: 'Cy'},
  {kind: 'rename', name: 'Ada', other: 'Bob'},
  {kind: 'friendly', whole: 0, part: 3, name: 'Bob', other: 'Cy'},
];

test('however matches, cards and saved changes are interleaved, a change does to the file what it does to its entries', () => {
  const changes = fc.array(fc.record({kind: fc.constantFrom('rename', 'remove'), name}), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(steps, changes, (list, later) => {
      let file = fileOf(list);
      for (const [index, each] of later.entries()) {
        const change = {...each, to: `New ${index}`};
        const {entries, skipped, imported} = read(file);
        file = withNameChanged(file, change).bytes;
        const after = read(file);
        expect(namesIn(after.entries)).toEqual(namesIn(afterChange(entries, change)));
        if (change.kind === 'remove') expect(after.imported.hiddenNames).not.toContain(change.name);
        else expect([after.skipped, after.imported.hiddenNames]).toEqual([skipped, imported.hiddenNames]);
      }
    }),
    {seed: 36, numRuns: 150, examples: [[KNOCK_ON_OF_A_KNOCK_ON, [{kind: 'remove', name: 'Ada'}]]]},
  );
});

/** Ada's lines were renamed on another machine. The first `count` lines of the original come before those. */
function withRenamedCopy(list, count) {
  const lines = fileOf(list).toString().trim().split('\n');
  const copy = withNameChanged(fileOf(list), {kind: 'rename', name: 'Ada', to: 'Cy'}).bytes;
  return Buffer.from([...lines.slice(0, count), copy, ...lines].join('\n'));
}

test.each([
  [
    'a throw that a rewrite has settled contradicts its match',
    'Cy',
    [
      {kind: 'match', whole: 0, part: 3, name: 'Cy'},
      {kind: 'match', whole: 0, part: 3, name: 'Ada'},
    ],
  ],
  [
    'a hidden round has a copy under another name',
    'Bob',
    [
      {kind: 'card', whole: 0, part: 1, name: 'Bob'},
      {kind: 'rename', name: 'Bob', other: 'Ada'},
      {kind: 'rename', name: 'Bob', other: 'Cy'},
      {kind: 'remove', name: 'Cy'},
    ],
  ],
  [
    'a match of a hidden player goes on after its first throw is dropped',
    'Ada',
    [
      {kind: 'friendly', whole: 0, part: 1, name: 'Bob', other: 'Ada'},
      {kind: 'remove', name: 'Bob'},
      {kind: 'friendly', whole: 0, part: 2, name: 'Bob', other: 'Cy'},
    ],
  ],
])('a removal gives nobody new play where %s', (_, name, list) => {
  const [file, change] = [withRenamedCopy(list, 1), {kind: 'remove', name}];
  expect(namesIn(read(withNameChanged(file, change).bytes).entries)).toEqual(
    namesIn(afterChange(read(file).entries, change)),
  );
});

const firstThrow = (name, other) => ({kind: 'friendly', whole: 0, part: 1, name, other});
const without = (file, ...names) =>
  names.reduce((bytes, name) => withNameChanged(bytes, {kind: 'remove', name}).bytes, file);

test.each([
  ['as it was saved', (file) => file],
  ['after a rename', (file) => withNameChanged(file, {kind: 'rename', name: 'Ada', to: 'Eve'}).bytes],
  ['as another machine renamed it', (file) => file.toString().replace('"Ada"', '"Eve","settled":["friend"]')],
])('a damaged throw stays damaged, %s, once the rest of its match is dropped', (_, prepare) => {
  const saved = fileOf([firstThrow('Bob', 'Cy'), firstThrow('Bob', 'Ada'), {kind: 'remove', name: 'Bob'}]);
  const file = Buffer.from(prepare(saved));
  const after = without(file, 'Cy');
  expect(read(after)).toMatchObject({entries: [], skipped: {damaged: 1}});
  expect(after.toString()).toContain(file.toString().split('\n')[2]);
});

test('a throw that one machine rejected still counts where another has accepted and renamed it', () => {
  const [here, there] = ['Bob', 'Di'].map((host) =>
    fileOf([firstThrow(host, 'Cy'), firstThrow('Bob', 'Cy')]),
  );
  const renamed = withNameChanged(there, {kind: 'rename', name: 'Bob', to: 'Rob'}).bytes;
  expect(ownersIn(Buffer.concat([renamed, without(here, 'Bob')]))).toEqual({'run-0': 'Di', 'run-1': 'Rob'});
});

test.each([
  ['are removed', [], ['Ada', 'Bob']],
  ['are removed, one of them in version 3', [{kind: 'remove', name: 'Ada'}], ['Bob']],
])('a friend keeps a match that was saved under two hosts when both %s', (_, saved, removed) => {
  const matches = ['Ada', 'Bob'].flatMap((host) =>
    [1, 2, 3].map((part) => ({...firstThrow(host, 'Cy'), part})),
  );
  const {entries, skipped} = read(without(fileOf([...matches, ...saved]), ...removed));
  expect([entries.length, skipped.damaged]).toEqual([8, 0]);
  expect(entries.filter(({kind}) => kind === 'result')).toMatchObject(
    Array(2).fill({name: '', friend: 'Cy'}),
  );
});

test('only names that a removal hid are said to be hidden', () => {
  const play = ['Ada', 'Bob', 'Cy'].map((name, whole) => ({kind: 'card', name, whole, part: 1}));
  const file = fileOf([...play, {kind: 'rename', name: 'Ada', other: 'Eve'}, {kind: 'remove', name: 'Eve'}]);
  const hiddenIn = (bytes) => read(bytes).imported.hiddenNames.toSorted();
  expect([hiddenIn(fileOf(play)), hiddenIn(file)]).toEqual([[], ['Ada', 'Eve']]);
  expect(withNameChanged(file, {kind: 'remove', name: 'Eve'}).bytes.toString()).toBe(
    fileOf(play).toString().replace(/\n.*/, ''),
  );
});

test('a card that goes on under the middle one of three names stays with its player', () => {
  const file = fileOf([
    {kind: 'card', name: 'Ada', whole: 0, part: 1},
    {kind: 'rename', name: 'Ada', other: 'Bob'},
    {kind: 'rename', name: 'Bob', other: 'Cy'},
    {kind: 'card', name: 'Bob', whole: 0, part: 2},
  ]);
  expect(ownersIn(file)).toEqual({'run-0': 'Cy', 'run-3': 'Cy'});
});

test('a removal erases hidden records that have no id', () => {
  const file = fileOf([
    {kind: 'card', name: 'Ada', whole: 0, part: 1},
    {kind: 'remove', name: 'Ada'},
  ]);
  const withoutIds = Buffer.from(file.toString().replace(/"id":"[^"]*",/g, ''));
  expect(withNameChanged(withoutIds, {kind: 'remove', name: 'Ada'}).bytes.toString()).toBe('');
});
