import type { VNode } from 'preact';
import type { Duellist } from '../../../core/rps/stars';
import { portrait } from './pictures';

/** A rival's face in a round frame, `--size` across, to stand beside a player's. */
export function RivalFace({ who }: { who: Duellist }): VNode {
  return <span class="rps-face" style={{ backgroundImage: `url("${portrait(who)}")` }} />;
}
