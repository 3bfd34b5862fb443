import type { VNode } from 'preact';
import { Avatar, avatarUrl } from '../ui/avatar';
import type { Member } from './party';
import { Face } from './players/face';

/** The face of the animal that a member plays as, `--size` across. */
export function MemberFace({ member }: { member: Pick<Member, 'player' | 'avatar'> }): VNode {
  const { player, avatar } = member;
  return player ? <Face player={{ ...player, avatar }} /> : <Avatar url={avatarUrl(avatar)} />;
}
