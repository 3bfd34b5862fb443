import harvest from '../../assets/shell/card-harvest.svg';
import rps from '../../assets/shell/card-rps.svg';
import tictactoe from '../../assets/shell/card-tictactoe.svg';
import type { Game } from '../../core/games';

export const GAME_PICTURES: Record<Game, string> = { harvest, rps, tictactoe };
