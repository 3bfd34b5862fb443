import harvest from '../assets/shell/card-harvest.svg';
import rps from '../assets/shell/card-rps.svg';
import tictactoe from '../assets/shell/card-tictactoe.svg';
import type { Game } from '../core/games';
import type { GameEntry } from './app/games';
import { CardLine as HarvestLine } from './games/harvest/card-line';
import { CardLine as RpsLine } from './games/rps/card-line';
import { CardLine as TictactoeLine } from './games/tictactoe/card-line';

export const GAME_LIST: Record<Game, GameEntry> = {
  harvest: { picture: harvest, CardLine: HarvestLine, load: () => import('./games/harvest') },
  rps: { picture: rps, CardLine: RpsLine, load: () => import('./games/rps') },
  tictactoe: {
    picture: tictactoe,
    CardLine: TictactoeLine,
    load: () => import('./games/tictactoe'),
  },
};
