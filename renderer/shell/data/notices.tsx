import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isNotSaving } from '../../app/round/unsaved';
import { focusMain } from '../../input/focus';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/frames/dialog';
import { Icon } from '../../ui/controls/icon';
import { screen } from '../../app/navigation';
import { t } from '../../i18n/messages';
import { EncodingChoices } from './encoding-choices';
import { LossesEntry } from './losses-entry';
import type { DataMessage } from './messages';
import { ProblemList } from './problem-list';
import { closeDataDialog, dataDialog, messages, toast } from './state';

export function NoticesButton({ brief = false }: { brief?: boolean }): VNode {
  const { length } = messages.value;
  return (
    <Button
      class="notices-button"
      icon="warning"
      onPress={() => (dataDialog.value = { kind: 'notices' })}
    >
      {isNotSaving.value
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
  return isNotSaving.value && !toast.value ? (
    <p class="unsaved-tag" role="status">
      <Icon name="warning" /> {t('data.notice.notSaved')}
    </p>
  ) : null;
}

function Entry({ message }: { message: DataMessage }): VNode {
  const { text, files, problems, dismissible, losses, choices } = message;
  if (losses) return <LossesEntry text={text} losses={losses} />;
  const choose = (encoding: string): void =>
    void window.arcade.chooseEncoding({ file: files.join(), encoding });
  return (
    <div class="well notice">
      <div>
        <p>{text}</p>
        {problems && <ProblemList {...problems} />}
        {choices && <EncodingChoices choices={choices} onChoose={choose} />}
      </div>
      {dismissible && (
        <Button
          icon="close"
          label={t('data.notice.dismiss')}
          onPress={() =>
            void window.arcade.dismissNotice({ file: dismissible.file, kind: dismissible.kind })
          }
        />
      )}
    </div>
  );
}

export function NoticesDialog(): VNode {
  // The button that had the focus may have gone with its message.
  useEffect(() => {
    if (document.activeElement === document.body) focusMain();
  }, [messages.value]);
  return (
    <Dialog class="data-dialog" title={t('data.notice.title')} onClose={closeDataDialog}>
      <div
        class="scroll column selectable"
        role="group"
        aria-label={t('data.notice.title')}
        tabIndex={0}
      >
        {messages.value.map((message) => (
          <Entry key={message.key} message={message} />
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
