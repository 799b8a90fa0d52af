import type {Entry} from '../../engine/records/entry.js';
import * as read from '../fields.js';
import {recordIn} from '../format.js';
import {idMadeFrom} from '../ids.js';
import {utcDateAt} from './old-matches.js';

// Release 3.0 played the room's rounds on cards that had an id and no code. Each is read as a first attempt whose code
// is that id.

/** Only `importRoomCards` looks at `isOnRoomCard`. */
type RoomEntry = Entry & {readonly isOnRoomCard?: true};

export function hasRoomCard({card}: read.Fields): boolean {
  return typeof card === 'object' && card !== null && !('code' in card);
}

export function roomRecordIn(saved: read.Fields): RoomEntry | undefined {
  const card = read.fields(saved.card);
  const coded = {...saved, card: {...card, code: card.id, begunOn: utcDateAt(read.time(saved.at))}};
  const record = recordIn(coded);
  return 'id' in record ? Object.assign(record, {isOnRoomCard: true} as const) : undefined;
}

/**
 * On a card with a code, a round that takes it no further repeats a known draw, and so is practice. The room's rounds
 * were all drawn afresh, however their card was forked. So each round is parted from the step that it made on the card.
 */
export function importRoomCards(entries: readonly RoomEntry[]): Entry[] {
  const imported: Entry[] = [];
  for (const entry of entries) {
    if (
      entry.isOnRoomCard &&
      entry.kind !== 'card' &&
      entry.kind !== 'decision' &&
      'card' in entry &&
      entry.card
    ) {
      const {card, name, at} = entry;
      imported.push(
        {...entry, card: undefined},
        {kind: 'decision', card, name, at, id: idMadeFrom(entry, 'decision')},
      );
    } else imported.push(entry);
  }
  return imported;
}
