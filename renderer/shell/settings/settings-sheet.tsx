import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages';
import { Dialog } from '../../ui/dialog';
import { Tabs } from '../../ui/tabs';
import { About } from '../about/about';
import { DataPanel } from '../data/data-panel';
import { closeSheet } from '../../app/navigation';
import { Controls } from './controls';
import { General } from './general';
import './settings.css';

const SECTIONS = {
  general: General,
  controls: Controls,
  data: DataPanel,
  about: About,
} satisfies Record<string, ComponentType>;

type Section = keyof typeof SECTIONS;

export function SettingsSheet({ first }: { first: Section }): VNode {
  const [section, setSection] = useState(first);
  const options = (Object.keys(SECTIONS) as Section[]).map((value) => ({
    value,
    text: t(`settings.section.${value}`),
  }));
  const Shown = SECTIONS[section];
  return (
    <Dialog kind="sheet" title={t('common.settings')} onClose={closeSheet}>
      <Tabs
        label={t('settings.sections')}
        options={options}
        value={section}
        onChange={setSection}
      />
      <Shown />
    </Dialog>
  );
}
