import * as v from 'valibot';
import type { shellCalls } from '../../preload/contract';
import { tell } from '../gateway';
import { keepAwake } from '../keep-awake';
import type { LaunchState } from '../launch-state';
import { whenPadAttached } from '../pad-devices';
import { settingsPatchSchema } from '../services/settings';
import type { HandlerContext, Handlers } from './handler';

const nothing = v.undefined();

/** `updateMenu` is called whenever the language may have changed. */
export function shellHandlers(
  { services, window }: HandlerContext,
  state: LaunchState,
  updateMenu: () => void,
): Handlers<keyof typeof shellCalls> {
  const { webContents } = window;
  return {
    launch: {
      schema: nothing,
      run() {
        updateMenu();
        return state.handOver();
      },
    },
    patchSettings: {
      schema: settingsPatchSchema,
      run(patch) {
        if ('language' in patch) state.forgetFlagLanguage();
        const settings = services.settings.patch(patch);
        updateMenu();
        return settings;
      },
    },
    toggleFullScreen: {
      schema: nothing,
      run: () => void window.setFullScreen(!window.isFullScreen()),
    },
    keepAwake: { schema: nothing, run: keepAwake },
    watchForPad: {
      schema: nothing,
      run: () => void whenPadAttached().then(() => tell(webContents, 'padAttached', undefined)),
    },
  };
}
