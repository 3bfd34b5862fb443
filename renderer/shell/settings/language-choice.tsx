import type { VNode } from 'preact';
import { LANGUAGES, type Language } from '../../../core/settings';
import { changeSettings, language, launchLanguage, settings } from '../../settings';
import { Choice } from '../../ui/choice';
import { t } from './strings';

/** Each in itself, so that it can be found by someone who cannot read the current one. */
const NAMES: Record<Language, string> = { en: 'English', ru: 'Русский' };

/** With `offersSystem`, there is also a way back to following the system. */
export function LanguageChoice({ offersSystem = false }: { offersSystem?: boolean }): VNode {
  const named = LANGUAGES.map((value) => ({
    value,
    text: <span lang={value}>{NAMES[value]}</span>,
  }));
  return (
    <Choice<Language | null>
      label={t.language}
      options={offersSystem ? [{ value: null, text: t.asSystem }, ...named] : named}
      value={offersSystem ? (launchLanguage.value ?? settings.value.language) : language.value}
      onChange={(value) => changeSettings({ language: value })}
    />
  );
}
