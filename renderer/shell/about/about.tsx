import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import icon from '../../../assets/icon.svg';
import { version } from '../../../package.json';
import { common } from '../../i18n/common';
import { translations } from '../../i18n/translations';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import './about.css';

const t = translations({
  en: {
    version: `Version ${version}`,
    about: 'Three farmyard games for the whole family. Nothing you do here leaves this computer.',
    licence: 'Free software under the MIT licence.',
    others: 'Third-party licences',
  },
  ru: {
    version: `Версия ${version}`,
    about: 'Три игры на ферме для всей семьи. Все ваши данные остаются на этом компьютере.',
    licence: 'Свободная программа под лицензией MIT.',
    others: 'Сторонние лицензии',
  },
});

export function About(): VNode {
  const [licences, setLicences] = useState<string>();
  const showLicences = async (): Promise<void> =>
    setLicences(await (await fetch('licenses.txt')).text());

  return (
    <section class="well column about">
      <img src={icon} alt="" />
      <h3>{common.appName}</h3>
      <p class="selectable">{t.version}</p>
      <p>
        {t.about} {t.licence}
      </p>
      <Button icon="book" onPress={() => void showLicences()}>
        {t.others}
      </Button>
      {licences !== undefined && (
        <Dialog kind="sheet" title={t.others} onClose={() => setLicences(undefined)}>
          <pre
            class="scroll selectable licences"
            lang="en"
            tabIndex={0}
            role="region"
            aria-label={t.others}
          >
            {licences}
          </pre>
        </Dialog>
      )}
    </section>
  );
}
