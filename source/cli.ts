#!/usr/bin/env node
import {beforeLeaving, crash, leave, leaveOnSignalsAndErrors} from './cli/exit.js';
import {type Flags, parseArguments} from './cli/flags.js';
import {statsJson} from './cli/stats-json.js';
import {localDate} from './engine/dates.js';
import type {Destination} from './engine/destinations.js';
import {fold} from './engine/input/plain-text.js';
import {NOTHING} from './engine/questions.js';
import type {NameChange} from './engine/records/name-change.js';
import {reportOf} from './engine/stats/report.js';
import {hasScreenReader, needsAscii, needsLineMode} from './environment.js';
import {inForeground} from './job-control.js';
import {type LineConsole, lineConsole} from './line/console.js';
import {playByLines, sayGoodbye, settleChange} from './line/line-mode.js';
import {bannerLines} from './line/transcript.js';
import {openSession} from './session.js';
import {HistoryFile} from './storage/history-file.js';
import {locateHistory} from './storage/location.js';
import {settleColour} from './terminal/colour.js';
import {giveTerminalBack} from './terminal/modes.js';
import {problemText} from './text/input/problems.js';
import {tilesText} from './text/layout/tiles.js';
import {historyProblemText} from './text/records/problems.js';
import {rulesTiles} from './text/rules.js';
import {reportTiles} from './text/stats/report.js';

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
      return printStats(flags, io);
    case 'change':
      return changePlayer(flags, request.change, io);
    case 'play':
      return play(flags, request.destination, io);
  }
}

function fileFor({seed, save}: Flags): HistoryFile {
  const file = new HistoryFile(seed === undefined ? {...locateHistory(), isReadOnly: !save} : {});
  // This comes before the other listeners, because one of them may end the process with a signal.
  process.prependListener('exit', () => file.close());
  return file;
}

function printStats(flags: Flags, io: LineConsole): void {
  const file = fileFor({...flags, save: false});
  file.open();
  if (file.misplaced) io.warn([historyProblemText(file.misplaced)]);
  if (file.unreadable) {
    leave(1, historyProblemText(file.unreadable));
    return;
  }
  const report = reportOf({history: file.history, today: localDate(new Date())});
  const name = flags.name || undefined;
  if (name !== undefined && !file.history.players.has(fold(name))) {
    leave(2, problemText({kind: 'no-player', name}, NOTHING));
    return;
  }
  if (flags.json) io.say([statsJson(report, name)]);
  else io.draw([tilesText(reportTiles(report, name), io)]);
  leave(0);
}

async function changePlayer(flags: Flags, change: NameChange, io: LineConsole): Promise<void> {
  const file = fileFor(flags);
  const session = openSession({destination: {kind: 'menu'}, file, now: () => new Date()});
  if (file.misplaced) io.warn([historyProblemText(file.misplaced)]);
  if (file.unreadable) return leave(1, historyProblemText(file.unreadable));
  const [event] = session.send({type: 'change', change}).events;
  if (event?.type === 'refused') return leave(2, problemText(event.problem, NOTHING));
  leave((await settleChange(session, io)) ? 0 : 1);
}

async function play(flags: Flags, destination: Destination, io: LineConsole): Promise<void> {
  // A game that was started in the background waits here, where `kill` can still end it.
  if (process.stdin.isTTY) inForeground();
  const isByLines = io.isPlain || needsLineMode(process.env, process.stdin.isTTY && process.stdout.isTTY);
  // Keys typed while the history is read and Ink loads wait, unechoed and unchanged, for the first screen.
  if (!isByLines) process.stdin.setRawMode(true);

  const file = fileFor(flags);
  const session = openSession({
    seed: flags.seed,
    name: flags.name,
    destination,
    file,
    now: () => new Date(),
  });
  let paintRule: ((rule: string) => string) | undefined;
  function finish(): void {
    sayGoodbye(session, io, paintRule);
    if (file.unwritable ?? file.unreadable) process.exitCode ||= 1;
  }

  if (isByLines) {
    beforeLeaving(finish);
    io.draw(bannerLines(io));

    await playByLines(session, io).catch((error: Error) =>
      leave(1, `cannot read the input: ${error.message}`),
    );
    return leave(0);
  }

  let closeScreen = giveTerminalBack;
  beforeLeaving(() => {
    closeScreen();
    // A warning on the full screen may have been cut short, so it is repeated here with the file's whole path.
    const problem = file.unwritable ?? file.unreadable ?? file.misplaced;
    if (problem) io.warn([historyProblemText(problem)]);
    finish();
  });
  const hasColour = settleColour(process.env);
  const {launch, inBannerColours} = await import('./tui/launch.js');
  if (hasColour) paintRule = inBannerColours;
  closeScreen = launch(session, {
    isAscii: io.isAscii,
    hasColour,
    isAnimated: flags.animation,
    onExit: () => leave(0),
    onCrash: crash,
  });
}

leaveOnSignalsAndErrors();
main().catch(crash);
