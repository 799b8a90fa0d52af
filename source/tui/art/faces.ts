import type {OpponentName} from '../../engine/duels/roster.js';
import type {Mood} from '../../text/duels/personas.js';
import {patched, type Sprite, sprite} from './sprite.js';

/** A friend has a face of their own. */
export type Rival = Exclude<OpponentName, 'friend'>;

/** A face is drawn without its eyes and mouth. A mood puts those in, at these rows. */
interface Face {
  readonly eyes?: number;
  readonly mouth?: number;
  readonly pixels: Sprite;
}

const FACES: Readonly<Record<Rival, Face>> = {
  mule: {
    eyes: 5,
    mouth: 11,
    pixels: sprite(`
      ..##........##..
      .#aa#......#aa#.
      .#aa#......#aa#.
      ..#a#.oooo.#a#..
      ..#####oo#####..
      ..############..
      ..############..
      ..############..
      ...##########...
      ...bbbbbbbbbb...
      ..bbbobbbbobbb..
      ..bbbbbbbbbbbb..
      ..bbbbbbbbbbbb..
      ...bbbbbbbbbb...`),
  },
  clock: {
    eyes: 5,
    mouth: 9,
    pixels: sprite(`
      .bbb...bb...bbb.
      bbb..aaaaaa..bbb
      bb.aa##oo##aa.bb
      ..a####oo####a..
      .a#####oo#####a.
      .a#####oo#####a.
      a######oo######a
      a##############a
      a##############a
      .a############a.
      .a############a.
      ..a##########a..
      ..baa######aab..
      .bb..aaaaaa..bb.`),
  },
  parrot: {
    eyes: 4,
    pixels: sprite(`
      .....b..bb......
      ......bbb.bb....
      ....########....
      ..############..
      .##www####www##.
      .##www####www##.
      ###www#aa#www###
      ######aaaa######
      #####aaaaaa#####
      #####aaaaaa#####
      .#####oaao#####.
      .c#####oo#####c.
      ccc##########ccc
      cccc########cccc`),
  },
  gambler: {
    eyes: 5,
    mouth: 9,
    pixels: sprite(`
      ....aaaaaaaa....
      ....aaaaaaaa....
      ....bbbbbbbb....
      .aaaaaaaaaaaaaa.
      ..############..
      ..############..
      .##############.
      .##############.
      ..############..
      ..############..
      ...##########...
      ....########....
      ....ccc..ccc....
      ....cccccccc....`),
  },
  fox: {
    eyes: 5,
    mouth: 11,
    pixels: sprite(`
      ##............##
      ###..........###
      #a##........##a#
      #aa##......##aa#
      ################
      ################
      ################
      ################
      aaa##########aaa
      aaaaa######aaaaa
      .aaaaaaooaaaaaa.
      ..aaaaaaaaaaaa..
      ....aaaaaaaa....
      ......aaaa......`),
  },
  'mind-reader': {
    eyes: 6,
    mouth: 10,
    pixels: sprite(`
      ........aaa.....
      ......aaaa......
      .....aabaaa.....
      ....aaaaaaba....
      .aaaaaaaaaaaaaa.
      ..############..
      ..############..
      ..############..
      ..############..
      ..w##########w..
      ..ww########ww..
      .c.ww######ww.c.
      cccc.wwwwww.cccc
      cccccc.ww.cccccc`),
  },
  stranger: {
    eyes: 4,
    mouth: 8,
    pixels: sprite(`
      .....######.....
      ....########....
      ....aaaaaaaa....
      ################
      ..cccccccccccc..
      ..cccccccccccc..
      ..cccccccccccc..
      ..cccccccccccc..
      b..cccccccccc..b
      bb.cccccccccc.bb
      bbb.cccccccc.bbb
      bbbbb.cccc.bbbbb
      bbbbbbb..bbbbbbb
      bbbbbbb..bbbbbbb`),
  },
  random: {
    pixels: sprite(`
      ..############..
      .##############.
      .##oo######oo##.
      .##oo######oo##.
      .##############.
      .##############.
      .######aa######.
      .######aa######.
      .##############.
      .##############.
      .##oo######oo##.
      .##oo######oo##.
      .##############.
      ..############..`),
  },
};

const FEATURES: Readonly<Record<Mood | 'calm', {eye: Sprite; mouth: Sprite}>> = {
  calm: {eye: sprite('... wow wow'), mouth: sprite('...... .oooo.')},
  worried: {eye: sprite('www wow www'), mouth: sprite('..oo.. ..oo..')},
  smug: {eye: sprite('... ooo wow'), mouth: sprite('o....o .oooo.')},
  beaten: {eye: sprite('o.o .o. o.o'), mouth: sprite('.oooo. o....o')},
};

const COLUMNS = {leftEye: 3, rightEye: 10, mouth: 5};

export function faceSprite(rival: Rival, mood: Mood | undefined): Sprite {
  const {eyes, mouth, pixels} = FACES[rival];
  const features = FEATURES[mood ?? 'calm'];
  const seeing = eyes
    ? patched(patched(pixels, features.eye, COLUMNS.leftEye, eyes), features.eye, COLUMNS.rightEye, eyes)
    : pixels;
  return mouth ? patched(seeing, features.mouth, COLUMNS.mouth, mouth) : seeing;
}
