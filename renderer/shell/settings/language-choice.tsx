import type { VNode } from 'preact';
import { LANGUAGES, type Language } from '../../../core/settings';
import { changeSettings, language, launchLanguage, settings } from '../../settings';
import { Choice } from '../../ui/choice';
import { t } from '../../i18n/messages';

/** Each in itself, so that it can be found by someone who cannot read the current one. */
function ownName(code: Language): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** With `offersSystem`, there is also a way back to following the system. */
export function LanguageChoice({ offersSystem = false }: { offersSystem?: boolean }): VNode {
  const named = LANGUAGES.map((value) => ({
    value,
    text: <span lang={value}>{ownName(value)}</span>,
  }));
  return (
    <Choice<Language | null>
      label={t('settings.language')}
      options={offersSystem ? [{ value: null, text: t('settings.asSystem') }, ...named] : named}
      value={offersSystem ? (launchLanguage.value ?? settings.value.language) : language.value}
      onChange={(value) => changeSettings({ language: value })}
    />
  );
}
