import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {madeUpHistory} from '../made-up-history.js';
import {GAME} from '../pseudo-terminal.js';
import {firstKey, interleaved, printTable, timeRun} from './probes.js';

export async function benchScale(scratch: string): Promise<void> {
  // The histories end today, so that the menu has a streak as long as the file to count.
  const homeWith = (rounds: number): Record<string, string> => {
    const home = join(scratch, `rounds-${rounds}`);
    mkdirSync(home);
    writeFileSync(join(home, 'history.jsonl'), madeUpHistory(rounds, Date.now()));
    return {GAME_ROOM_HOME: home};
  };
  const [none, some, many, million] = [homeWith(0), homeWith(10_000), homeWith(100_000), homeWith(1_000_000)];

  let strangers = 0;
  const menu = (env: Record<string, string>, name: () => string) => async (): Promise<number> => {
    const {probe, ms} = await firstKey({args: [GAME, '--name', name()], env});
    await probe.close();
    return ms;
  };

  const start = await interleaved(21, {
    none: menu(none, () => 'Ada'),
    known: menu(many, () => 'Ada'),
    stranger: menu(many, () => `Stranger ${++strangers}`),
  });

  const asked = (env: Record<string, string>) => async (): Promise<number> => {
    const {probe, ms} = await firstKey({args: [GAME, '--no-save'], env}, 'x', /Name:[\s\S]*x[\s\S]*\?2026l/);
    await probe.close();
    return ms;
  };
  const naming = await interleaved(21, {none: asked(none), many: asked(many)});

  const play = (rounds: number) => (): number => {
    const home = join(scratch, 'play');
    rmSync(home, {recursive: true, force: true});
    return timeRun(
      [GAME, '--name', 'Ada'],
      {GAME_ROOM_HOME: home},
      '1\n7\n2\nrock\n3\n3\n'.repeat(rounds / 4),
    );
  };
  const stats = (env: Record<string, string>) => (): number => timeRun([GAME, 'stats'], env);
  const card = (env: Record<string, string>) => (): number =>
    timeRun([GAME, 'daily', '--name', 'Ada', '--no-save'], env, '7\nrock\n'.repeat(3));
  const long = await interleaved(3, {
    playSome: play(10_000),
    playMany: play(100_000),
    statsSome: stats(some),
    statsMany: stats(many),
    statsMillion: stats(million),
    cardSome: card(some),
    cardMany: card(many),
  });

  const row = (label: string, ms: number, base: number): string[] => [
    label,
    `${(ms / base).toFixed(2)}×`,
    `${ms.toFixed(0)} ms / ${base.toFixed(0)} ms`,
  ];
  printTable([
    ['Measure', 'Ratio', 'Times'],
    row('First key with 100,000 saved rounds, over none: returning player', start.known, start.none),
    row('The same for a new player', start.stranger, start.none),
    row('The same at the name question', naming.many, naming.none),
    row('Playing and saving 100,000 rounds, over 10,000', long.playMany, long.playSome),
    row('A card with 100,000 saved rounds, over 10,000', long.cardMany, long.cardSome),
    row('`stats` on 100,000 rounds, over 10,000', long.statsMany, long.statsSome),
    row('`stats` on 1,000,000 rounds, over 100,000', long.statsMillion, long.statsMany),
  ]);
}
