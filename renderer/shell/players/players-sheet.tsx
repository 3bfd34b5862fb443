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
import { t } from '../../i18n/messages';

export function PlayersSheet(): VNode {
  const player = activePlayer.value;
  const players = useProgress(() => window.arcade.listPlayers(), []);
  const [typed, setTyped] = useState('');
  // A picture may be chosen before its name is typed, so whose it is shows only at the end.
  const [choice, setChoice] = useState<{ avatar: Avatar; madeFor?: string }>();
  const named = typed === '' ? player : players?.find(({ name }) => name === typed);

  /** A new player gets the picture. A known one gets it only if it was chosen under their name. */
  const givePicture = async (picked?: string): Promise<void> => {
    if (!choice) return;
    const isNew = picked !== undefined && players?.every(({ name }) => name !== picked);
    const owner = isNew ? picked : choice.madeFor;
    if (owner !== undefined) await changeAvatar(owner, choice.avatar);
  };
  const pick = async ({ name }: Player): Promise<void> => {
    await givePicture(name);
    await choosePlayer(name);
    closeSheet();
  };
  const close = (): void => {
    void givePicture();
    closeSheet();
  };

  return (
    <Dialog kind="sheet" title={t('players.title')} onClose={close}>
      <PlayerPicker
        players={players ?? []}
        current={player?.name}
        onType={(text) => setTyped(text.trim())}
        onPick={(picked) => void pick(picked)}
      />
      {player && (
        <AvatarPicker
          label={t('players.pictureOf', { name: typed || player.name })}
          value={!named || named.name === choice?.madeFor ? choice?.avatar : named.avatar}
          onChange={(avatar) => setChoice({ avatar, madeFor: named?.name })}
        />
      )}
    </Dialog>
  );
}
