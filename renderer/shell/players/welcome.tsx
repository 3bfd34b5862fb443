import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Avatar } from '../../../core/settings';
import type { Player } from '../../../preload/payloads/files';
import { avatarUrl } from '../../ui/avatar';
import { Dialog } from '../../ui/dialog';
import { useProgress } from '../../app/progress';
import { open } from '../../app/navigation';
import { changeAvatar, choosePlayer } from '../../app/player';
import { AvatarPicker } from './avatar-picker';
import { PlayerPicker } from '../../app/players/player-picker';
import { t } from '../../i18n/messages';

/** Asks who is playing when nobody is: on a first launch, or with files brought from elsewhere. */
export function Welcome(): VNode {
  const players = useProgress(() => window.arcade.listPlayers(), []);
  const [avatar, setAvatar] = useState<Avatar>('rabbit');
  const isFirst = !players?.length;

  const begin = async ({ name }: Player): Promise<void> => {
    // Until the list has come, the name may be a known player's.
    if (players?.length === 0) await changeAvatar(name, avatar);
    await choosePlayer(name);
  };

  return (
    <Dialog
      class="welcome"
      title={isFirst ? t('players.welcome') : t('players.title')}
      picture={avatarUrl(avatar)}
      onClose={() => void open('help')}
    >
      <PlayerPicker players={players ?? []} onPick={(player) => void begin(player)} />
      {isFirst && <AvatarPicker label={t('players.picture')} value={avatar} onChange={setAvatar} />}
    </Dialog>
  );
}
