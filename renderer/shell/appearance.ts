import { effect } from '@preact/signals';
import { writingDirection } from '../../core/languages';
import { shownLanguage, t } from '../i18n/messages';
import { reducedMotion, settings, system } from '../settings';

/** Keeps the document in step with the settings, for the style sheets to follow. */
export function followSettings(): void {
  const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  system.reducedMotion.value = motionQuery.matches;
  motionQuery.addEventListener('change', ({ matches }) => (system.reducedMotion.value = matches));

  effect(() => {
    const root = document.documentElement;
    root.lang = shownLanguage.value;
    root.dir = writingDirection(shownLanguage.value);
    root.dataset.reducedMotion = String(reducedMotion.value);
    root.dataset.highContrast = String(settings.value.highContrast);
    root.dataset.largeText = String(settings.value.largeText);
    document.title = t('app.name');
  });
}
