import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

type Manifest = Readonly<Record<'name' | 'version' | 'license', string>>;

/** Yoga's package leaves its licence file out. React's has the terms and the holder that Yoga's source files name. */
const LICENCE_FROM: Readonly<Record<string, string>> = {'yoga-layout': 'node_modules/react'};

/** The bundle holds copies of other people's code, so it carries their licences. */
export function licencesOf(bundledFiles: readonly string[]): string {
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const {name, version, license} = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    ) as Manifest;
    return `${name} ${version} (${license})\n\n${licenceIn(LICENCE_FROM[name] ?? folder)}`;
  });
  return `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${folder} has no licence file: see scripts/build/licences.ts`);
  return readFileSync(join(folder, file), 'utf8').trim();
}
