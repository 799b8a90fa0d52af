import type {Fields} from './fields.js';
import {LONGEST_RECORD, type Place, type Scan} from './find-records.js';
import {bytesOfStretch, textFor, utf8Of} from './stretches.js';

// Edits records where they stand. Every byte that no edit covers is copied, so a rewrite cannot lose what it does not
// understand.

/** A record is either dropped, or has these fields set. */
export type Edit = 'drop' | Fields;

/** Gives the bytes of the file that was scanned, after the edits. */
export function edited({stretches, found}: Scan<unknown>, edits: ReadonlyMap<Place, Edit>): Buffer {
  return Buffer.concat(
    stretches.map((stretch) => {
      const own = found.filter((place) => place.stretch === stretch);
      return bytesOfStretch({...stretch, text: editedText(stretch.text, own, edits)});
    }),
  );
}

function editedText(text: string, places: readonly Place[], edits: ReadonlyMap<Place, Edit>): string {
  const parts: string[] = [];
  let done = 0;
  for (const [index, place] of places.entries()) {
    const edit = edits.get(place);
    if (!edit) continue;
    const before = text.slice(Math.max(done, places[index - 1]?.end ?? 0), place.start);
    // The next record's brace is included, so that only the end of the text can pass for the end of a line.
    const after = text.slice(place.end, (places[index + 1]?.start ?? text.length) + 1);
    const [lead, trail] = edit === 'drop' ? separatorAround(before, after) : [0, 0];
    parts.push(text.slice(done, place.start - lead), edit === 'drop' ? '' : withFields(place, edit));
    done = place.end + trail;
  }
  return parts.join('') + text.slice(done);
}

/**
 * Says how many characters before and after a dropped record go with it, so that it leaves neither a stray comma in
 * an array nor a blank line. A line that it shares with anything else stays a line of its own.
 */
function separatorAround(before: string, after: string): [before: number, after: number] {
  if (/^\s*,\s*$/.test(before)) return [before.length, 0];
  if (/^\s*,\s*\{$/.test(after)) return [0, after.length - 1];
  const isLastOnItsLine = /^[ \t]*(?:[\r\n]|$)/.test(after);
  return [(isLastOnItsLine && /(?:\r\n|\r|\n)[ \t]*$/.exec(before)?.[0].length) || 0, 0];
}

/** Replaces the values of the fields that the record has, and adds the others after its last. */
function withFields({stretch, start, end}: Place, fields: Fields): string {
  const record = stretch.text.slice(start, end);
  const members = membersOf(record);
  const json = (value: unknown): string => textFor(stretch, JSON.stringify(value));
  const added = Object.keys(fields)
    .filter((key) => !members.some((member) => member.key === key))
    .map((key) => `,${json(key)}:${json(fields[key])}`);
  let text = record.replace(/\s*\}$/, (closing) => added.join('') + closing);
  for (const {key, start, end} of members.toReversed())
    if (Object.hasOwn(fields, key)) text = text.slice(0, start) + json(fields[key]) + text.slice(end);
  if (utf8Of(stretch, text).length > LONGEST_RECORD) throw new Error('a record would grow past 64 KiB');
  return text;
}

interface Member {
  readonly key: string;
  /** Where its value stands in the record's text. */
  readonly start: number;
  readonly end: number;
}

/** A string, a bracket, a comma, a colon, or a number or other word. */
const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\],:]|[^\s"{}[\],:]+/g;

/** Lists the fields of a record, which is known to be sound JSON. Those of the objects inside it are left out. */
function membersOf(record: string): Member[] {
  const members: Member[] = [];
  let [depth, key, start] = [0, '', 0];
  let previous = {token: '', end: 0};
  for (const {0: token, index} of record.matchAll(TOKEN)) {
    if (depth === 1) {
      if (token === ':') key = JSON.parse(previous.token);
      else if (previous.token === ':') start = index;
      else if (token === ',' || token === '}') members.push({key, start, end: previous.end});
    }
    if (token === '{' || token === '[') depth += 1;
    if (token === '}' || token === ']') depth -= 1;
    previous = {token, end: index + token.length};
  }
  return members;
}
