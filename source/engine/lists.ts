/** Both bounds are included. */
export function range(first: number, last: number): number[] {
  return Array.from({length: last - first + 1}, (_, index) => first + index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Use this where the index must be in range. It throws if it is not. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} in a list of ${items.length}`);
  return item;
}

/** Gives the item with the highest measure, or the first of those that are level. The list must not be empty. */
export function mostBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((most, item) => (measure(item) > measure(most) ? item : most));
}

/** Keeps only the newest `limit` items, so that adding one never costs more as a game goes on. */
export function appendBounded<Item>(items: readonly Item[], item: Item, limit: number): Item[] {
  return [...items, item].slice(-limit);
}
