import type { VNode } from 'preact';
import { Avatar, avatarUrl } from '../../ui/avatar';
import type { PlayerProps } from '../player';

/** A player's face, `--size` across. */
export function Face({ player }: PlayerProps): VNode {
  return <Avatar url={avatarUrl(player.avatar)} />;
}
