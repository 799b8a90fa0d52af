import {FIRST_TO} from '../engine/duels/duel.js';
import {TAGLINE} from '../text/signature.js';

export const HELP = `Usage: game-room [command] [options]

Game Room: ${TAGLINE}. With no command, opens the room.

Commands:
  ladder [opponent]   climb the Ladder, or face mule, clock, parrot, gambler,
                      fox, mind-reader or stranger
    --rules <rules>   rps or rpsls
  duel [rps|rpsls]    duel until you leave
    --opponent <who>  random or mind-reader
    --friend <name>   play a friend at this keyboard
    --to <wins>       play a match, first to so many wins (1 to ${FIRST_TO.most})
  daily               play today's card
  card <code>         play the card with this code
  stats               print statistics and the leaderboard
    --json            print totals as JSON
  rules               print the rules

Options:
  --name <name>       skip the name question
  --seed <text>       play a repeatable game, which is not saved
  --plain             line mode in words alone, for screen readers
  --ascii             draw with ASCII only, if the art looks garbled
  --no-animation      show results at once
  --no-save           play without saving
  -v, --version       print the version
  -h, --help          print this help

Examples:
  game-room ladder clock
  game-room duel rps --friend Bob --to 3
  game-room card picnic --name Ada

History is kept in your data folder, or in GAME_ROOM_HOME if that is set.
`;
