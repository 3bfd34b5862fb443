import type { VNode } from 'preact';
import { formatDate } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/frames/dialog';
import { offerBackup } from './backup';
import { closeDataDialog } from './state';
import { useAnswer } from '../../ui/use-answer';

/** The backups that the app keeps by itself. */
export function EarlierDays(): VNode | null {
  const days = useAnswer(() => window.arcade.earlierDays(), []);
  if (!days) return null;
  return (
    <Dialog class="data-dialog" title={t('data.days.title')} onClose={closeDataDialog}>
      <p>{t('data.days.about')}</p>
      <div class="scroll earlier-days">
        <div role="group" aria-label={t('data.days.title')}>
          {days.map(({ name, time, isBeforeChange }) => (
            <Button key={name} onPress={() => void offerBackup(name)}>
              {formatDate(new Date(time), { dateStyle: 'long' })}
              <small class="soft">
                {isBeforeChange
                  ? t('data.days.before', {
                      time: formatDate(new Date(time), { timeStyle: 'short' }),
                    })
                  : formatDate(new Date(time), { weekday: 'long' })}
              </small>
            </Button>
          ))}
        </div>
      </div>
      <div class="buttons">
        <Button look="primary" hint="back" onPress={closeDataDialog}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}
