import type {Game, Round, RoundOf} from '../../engine/games/games.js';
import {COIN_SCENE} from './coin.js';
import {DICE_SCENE} from './dice.js';
import {HANDS_SCENE} from './hands.js';
import type {Scene} from './scene.js';

const SCENES: {readonly [Kind in Game]: Scene<RoundOf<Kind>>} = {
  dice: DICE_SCENE,
  mrpsls: HANDS_SCENE,
  coin: COIN_SCENE,
};

export function sceneOf(game: Game): Scene<Round> {
  return SCENES[game];
}
