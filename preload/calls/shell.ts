import type { Settings } from '../../core/settings';
import type { Launch } from '../payloads/shell';
import { call } from './call';

export const shellCalls = {
  launch: call<undefined, Launch>(),
  toggleFullScreen: call(),
  /** Asks for one `padAttached`. */
  watchForPad: call(),
  /** A gamepad is in use. Systems do not count that as activity, and would start the screensaver. */
  keepAwake: call(),
  patchSettings: call<Partial<Settings>, Settings>(),
};
