import type { VNode } from 'preact';
import type { BackupSource, BackupSummary } from '../../../preload/payloads/transfer';
import { Hatted } from '../../app/hatted';
import { formatDate } from '../../i18n/formats';
import { t } from '../../i18n/messages';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/frames/dialog';
import { avatarUrl } from '../../ui/pictures/avatar';
import { WholeName } from '../../ui/pictures/whole-name';
import { restore } from './backup';
import { closeDataDialog } from './state';

function BackupFamily({ players, things, cupsWon, isCupUnderWay }: BackupSummary): VNode {
  const others = players.total - players.first.length;
  const shared = [
    t('data.preview.farm', { count: things }),
    ...(cupsWon > 0 ? [t('data.preview.cups', { count: cupsWon })] : []),
    ...(isCupUnderWay ? [t('data.preview.cupUnderWay')] : []),
  ];
  return (
    <div class="scroll backup-family" role="group" aria-label={t('data.players')} tabIndex={0}>
      <ul>
        {players.first.map(({ name, avatar, stars, hats, worn }) => (
          <li key={name} class="well">
            <Hatted
              class="avatar"
              url={avatarUrl(avatar)}
              avatar={avatar}
              pose="face"
              hat={worn ?? undefined}
            />
            <div>
              <WholeName name={name} />
              <span>{t('sunset.stars', { count: stars })}</span>
              <span>{t('data.preview.hats', { count: hats.length })}</span>
            </div>
          </li>
        ))}
      </ul>
      {others > 0 && <p>{t('data.notice.more', { count: others })}</p>}
      <p>{players.total > 0 ? shared.join(' · ') : t('data.noPlayers')}</p>
    </div>
  );
}

export function RestoreDialog({
  source,
  summary,
}: {
  source: BackupSource;
  summary: BackupSummary;
}): VNode {
  const date = formatDate(new Date(summary.created), { dateStyle: 'long', timeStyle: 'short' });
  return (
    <Dialog class="data-dialog" title={t('data.restoreQuestion')} onClose={closeDataDialog}>
      <BackupFamily {...summary} />
      <p>{t('data.restoreAbout', { date })}</p>
      <div class="buttons">
        <Button look="danger" onPress={() => void restore(source)}>
          {t('data.restore')}
        </Button>
        <Button main hint="back" onPress={closeDataDialog}>
          {t('common.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
