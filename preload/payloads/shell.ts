import type { Game } from '../../core/games';
import type { Language, Settings } from '../../core/settings';
import type { Player } from './files';

/** What the page needs before it can draw its first screen. */
export interface Launch {
  settings: Settings;
  systemLanguage: Language;
  player: Player | null;
  /** There are no players yet. */
  isFirst: boolean;
  /** From `--lang`. */
  language?: Language;
  /** From `--game`. */
  game?: Game;
}

/** Where the menu, or a second launch, can send the player. */
export type Place = Game | 'hub' | 'cup' | 'help' | 'players' | 'statistics' | 'settings' | 'about';
