import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { screen } from '../../app/navigation';
import { t } from '../../i18n/messages';
import { ProblemList } from './problem-list';
import { closeDataDialog, dataDialog, isUnsaved, messages, toast } from './state';

export function NoticesButton({ brief = false }: { brief?: boolean }): VNode {
  const { length } = messages.value;
  return (
    <Button
      class="notices-button"
      icon="warning"
      onPress={() => (dataDialog.value = { kind: 'notices' })}
    >
      {isUnsaved.value
        ? t('data.notice.notSaved')
        : brief
          ? t('data.notice.files')
          : t('data.notice.count', { count: length })}
    </Button>
  );
}

/** Stays once the toast has gone: on the hub for any message, in a game for what is not saved. */
export function Reminder(): VNode | null {
  if (messages.value.length === 0) return null;
  if (screen.value === 'hub') {
    return (
      <aside class="reminder" aria-label={t('data.notice.title')}>
        <NoticesButton brief />
      </aside>
    );
  }
  return isUnsaved.value && !toast.value ? (
    <p class="unsaved-tag" role="status">
      <Icon name="warning" /> {t('data.notice.notSaved')}
    </p>
  ) : null;
}

export function NoticesDialog(): VNode {
  return (
    <Dialog class="data-dialog" title={t('data.notice.title')} onClose={closeDataDialog}>
      <div
        class="scroll column selectable"
        role="group"
        aria-label={t('data.notice.title')}
        tabIndex={0}
      >
        {messages.value.map(({ key, text, problems }) => (
          <div key={key} class="well">
            <p>{text}</p>
            {problems && <ProblemList {...problems} />}
          </div>
        ))}
        {messages.value.length === 0 && <p class="well">{t('data.notice.allWell')}</p>}
      </div>
      <div class="buttons">
        <Button look="primary" hint="back" onPress={closeDataDialog}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}
