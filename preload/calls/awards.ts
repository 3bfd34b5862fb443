import type { Hat } from '../../core/awards/catalogue';
import type { Farm } from '../../core/awards/nearest';
import type { Result } from '../../core/result';
import { call } from './call';

export const awardsCalls = {
  /** Keeps what the stored progress deserves, and gives the farm as that player sees it. */
  farm: call<string, Farm>(),
  farmNewsSeen: call<string>(),
  wearHat: call<{ player: string; hat: Hat | null }, Result<null, 'not-earned'>>(),
  wornHats: call<undefined, { name: string; hat: Hat }[]>(),
};
