import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { GAMES, type Game } from '../../core/games';
import type { PlayerProps } from './player';

/** What `renderer/games/NAME/index.ts` exports. */
interface GameModule {
  /** Made anew for each player. It calls `useScreenName`, and leaves by `openHub`. */
  Screen: ComponentType<PlayerProps>;
  /** The game's tab in the help. */
  Help: ComponentType;
  /** The game's section of a player's statistics. */
  Statistics: ComponentType<PlayerProps>;
}

const IMPORTS: Record<Game, () => Promise<GameModule>> = {
  harvest: () => import('../games/harvest'),
  rps: () => import('../games/rps'),
  tictactoe: () => import('../games/tictactoe'),
};

/** The hub takes input before any of these, or Phaser, has loaded. */
export const loadedGames = signal<Partial<Record<Game, GameModule>>>({});

export async function loadGame(game: Game): Promise<void> {
  if (loadedGames.peek()[game]) return;
  const module = await IMPORTS[game]();
  loadedGames.value = { ...loadedGames.peek(), [game]: module };
}

/** Gets everything ready while the player looks at the hub. */
export async function preloadGames(): Promise<void> {
  await Promise.all(GAMES.map(loadGame));
  const { theGame } = await import('../stage/game');
  await theGame();
}
