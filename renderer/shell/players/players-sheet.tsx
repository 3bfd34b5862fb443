import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Avatar } from '../../../core/settings';
import type { Player } from '../../../preload/payloads/files';
import { Dialog } from '../../ui/dialog';
import { useProgress } from '../../app/progress';
import { closeSheet } from '../../app/navigation';
import { activePlayer, changeAvatar, choosePlayer } from '../../app/player';
import { AvatarPicker } from './avatar-picker';
import { PlayerPicker } from '../../app/players/player-picker';
import { t } from '../../app/players/strings';

export function PlayersSheet(): VNode {
  const player = activePlayer.value;
  const players = useProgress(() => window.arcade.listPlayers(), []);
  const [typed, setTyped] = useState('');
  // A picture may be chosen before its name is typed, so whose it is shows only at the end.
  const [avatar, setAvatar] = useState<Avatar>();

  const pick = async ({ name }: Player): Promise<void> => {
    const owner = typed === '' ? player?.name : name;
    if (avatar && owner !== undefined) await changeAvatar(owner, avatar);
    await choosePlayer(name);
    closeSheet();
  };
  const close = (): void => {
    if (avatar && player && typed === '') void changeAvatar(player.name, avatar);
    closeSheet();
  };

  return (
    <Dialog kind="sheet" title={t.title} onClose={close}>
      <PlayerPicker
        players={players ?? []}
        current={player?.name}
        onType={(text) => setTyped(text.trim())}
        onPick={(picked) => void pick(picked)}
      />
      {player && (
        <AvatarPicker
          label={t.pictureOf(typed || player.name)}
          value={avatar ?? (typed ? undefined : player.avatar)}
          onChange={setAvatar}
        />
      )}
    </Dialog>
  );
}
