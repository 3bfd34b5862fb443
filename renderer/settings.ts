import { computed, signal } from '@preact/signals';
import { DEFAULT_SETTINGS, type Language, type Settings } from '../core/settings';

export const settings = signal<Settings>(DEFAULT_SETTINGS);

/** What the system, or a flag, asks for where the settings leave it open. */
export const system = {
  language: signal<Language>('en'),
  reducedMotion: signal(false),
};

/** From `--lang`: it holds for this launch, until the player picks a language. */
export const launchLanguage = signal<Language | null>(null);

export const language = computed(
  () => launchLanguage.value ?? settings.value.language ?? system.language.value,
);

export const reducedMotion = computed(
  () => settings.value.reducedMotion ?? system.reducedMotion.value,
);

export function changeSettings(change: Partial<Settings>): void {
  if ('language' in change) launchLanguage.value = null;
  settings.value = { ...settings.value, ...change };
  void window.arcade.patchSettings(change);
}
