import type { Deed, Evening } from '../../core/evening';
import type { Result } from '../../core/result';
import type { Settings } from '../../core/settings';
import type { Player } from '../payloads/files';
import { call } from './call';

export const familyCalls = {
  setLittle: call<{ name: string; little: boolean }, Result<Player, 'unknown'>>(),
  /** The few who come after the active player, round the list. */
  nextPlayers: call<undefined, Player[]>(),
  /** As the active player has them. The menus take that player's language. */
  ownSettings: call<undefined, Settings>(),
  evening: call<undefined, Evening>(),
  /** That many minutes from now. `null` calls it off. */
  setSunset: call<number | null, Evening>(),
  noteDeeds: call<Deed[]>(),
};
