import { app } from 'electron';
import { firstKnownLanguage } from '../core/languages';
import type { Language } from '../core/settings';
import type { Launch } from '../preload/payloads/shell';
import { explainBadPlayer, type Flags } from './flags';
import type { Services } from './services';

const systemLanguage = (): Language => firstKnownLanguage(app.getPreferredSystemLanguages());

/** What the flags have asked for, joined to the settings and the system. */
export interface LaunchState {
  /** Takes the flags of this launch or a later one. Gives the reason if `--player` cannot be. */
  apply(flags: Flags): string | undefined;
  language(): Language;
  /** The player has picked a language, so `--lang` no longer holds. */
  forgetFlagLanguage(): void;
  /** `--game` is handed over once. */
  handOver(): Launch;
}

export function createLaunchState({ players, settings }: Services): LaunchState {
  let asked: Pick<Flags, 'game' | 'language'> = {};
  return {
    apply({ game, language = asked.language, player }) {
      asked = { game, language };
      if (player === undefined) return undefined;
      const registered = players.register(player);
      if (!registered.ok) return explainBadPlayer(player, registered.code);
      players.choose(registered.value.name);
      return undefined;
    },
    language: () => asked.language ?? settings.get().language ?? systemLanguage(),
    forgetFlagLanguage() {
      asked = { game: asked.game };
    },
    handOver() {
      const player = players.active();
      const isFirst = !player && players.list().length === 0;
      const launch = {
        ...asked,
        settings: settings.get(),
        systemLanguage: systemLanguage(),
        player,
        isFirst,
      };
      asked = { language: asked.language };
      return launch;
    },
  };
}
