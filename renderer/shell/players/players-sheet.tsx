import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog';
import { useLoaded } from '../../ui/use-loaded';
import { closeSheet } from '../navigation';
import { activePlayer, changeAvatar, choosePlayer } from '../player';
import { AvatarPicker } from './avatar-picker';
import { PlayerPicker } from './player-picker';
import { t } from './strings';

export function PlayersSheet(): VNode {
  const player = activePlayer.value;
  const players = useLoaded(() => window.arcade.listPlayers(), [player]);
  return (
    <Dialog kind="sheet" title={t.title} onClose={closeSheet}>
      <PlayerPicker
        players={players ?? []}
        current={player?.name}
        onPick={({ name }) => void choosePlayer(name).then(closeSheet)}
      />
      {player && (
        <AvatarPicker
          value={player.avatar}
          onChange={(avatar) => void changeAvatar(player.name, avatar)}
        />
      )}
    </Dialog>
  );
}
