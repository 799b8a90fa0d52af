#!/usr/bin/env node
import {hasScreenReader, needsAscii, needsLineMode} from './cli/environment.js';
import {beforeLeaving, crash, leave, leaveOnSignalsAndErrors} from './cli/exit.js';
import {type Flags, parseArguments} from './cli/flags.js';
import {statsJson} from './cli/stats-json.js';
import {tidy} from './engine/input/plain-text.js';
import type {Destination} from './engine/queries.js';
import {History, historyFile} from './history/history.js';
import {type LineConsole, lineConsole} from './line/console.js';
import {playByLines, sayGoodbye} from './line/line-mode.js';
import {bannerLines} from './line/transcript.js';
import {freshSeed} from './seed.js';
import {localDate, openSession} from './session.js';
import {settleColour} from './terminal/colour.js';
import {giveTerminalBack} from './terminal/modes.js';
import {historyProblemText} from './text/notices.js';
import {rulesTiles} from './text/rules.js';
import {reportTiles} from './text/stats/report.js';
import {tilesText} from './text/tiles.js';

async function main(): Promise<void> {
  const request = parseArguments(process.argv.slice(2));
  if (request.kind === 'refuse') return leave(2, `${request.reason} (see --help)`);
  if (request.kind === 'print') {
    process.stdout.write(request.text);
    return leave(0);
  }

  const {flags} = request;
  const isAscii = flags.ascii === true || needsAscii(process.env);
  const io = lineConsole({
    input: () => process.stdin,
    output: process.stdout,
    errors: process.stderr,
    isAscii,
    isPlain: flags.plain || hasScreenReader(process.env),
  });
  switch (request.kind) {
    case 'rules':
      io.say([tilesText(rulesTiles(), io)]);
      return leave(0);
    case 'stats':
      return printStats(flags, request.isJson, io);
    case 'play':
      return play(flags, request.destination, io);
  }
}

function historyFor({seed, save}: Flags): History {
  return new History(
    seed === undefined ? {file: historyFile(process.env.GAME_ROOM_HOME), isReadOnly: !save} : {},
  );
}

function printStats(flags: Flags, isJson: boolean, io: LineConsole): void {
  const report = historyFor(flags).report(localDate(new Date()));
  if (report.kind !== 'report') {
    leave(1, historyProblemText(report));
    return;
  }
  const name = tidy(flags.name ?? '') || undefined;
  if (isJson) process.stdout.write(`${statsJson(report, name)}\n`);
  else io.draw([tilesText(reportTiles(report, name), io)]);
  leave(0);
}

async function play(flags: Flags, destination: Destination, io: LineConsole): Promise<void> {
  const seed = flags.seed ?? freshSeed();
  const history = historyFor(flags);
  const session = openSession({seed, name: flags.name, destination, history, now: () => new Date()});
  const isInteractive = process.stdin.isTTY && process.stdout.isTTY;

  if (io.isPlain || needsLineMode(process.env, isInteractive)) {
    beforeLeaving(() => sayGoodbye(session, io));
    io.draw(bannerLines(io));

    await playByLines(session, io).catch((error: Error) =>
      leave(1, `cannot read the input: ${error.message}`),
    );
    return leave(0);
  }

  let closeScreen = giveTerminalBack;
  beforeLeaving(() => {
    closeScreen();
    // The screen may have had no room for the file's whole path.
    if (history.problem) io.warn([historyProblemText(history.problem)]);
    sayGoodbye(session, io);
  });
  // Keys typed while Ink loads wait, unechoed and unchanged, until the first screen can take them.
  process.stdin.setRawMode(true);
  settleColour(process.env);
  const {launch} = await import('./tui/launch.js');
  closeScreen = launch(session, {
    isAscii: io.isAscii,
    isAnimated: flags.animation,
    onExit: () => leave(0),
    onCrash: crash,
  });
}

leaveOnSignalsAndErrors();
main().catch(crash);
