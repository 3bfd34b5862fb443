import * as v from 'valibot';
import { AVATARS } from '../../core/settings';
import type { filesCalls } from '../../preload/calls/files';
import { settingsPatchSchema } from '../services/settings';
import type { HandlerContext, Handlers } from './handler';

const nothing = v.undefined();
const name = v.string();

export function filesHandlers({ services }: HandlerContext): Handlers<keyof typeof filesCalls> {
  const { players, settings } = services;
  return {
    listPlayers: { schema: nothing, run: players.list },
    activePlayer: { schema: nothing, run: players.active },
    registerPlayer: { schema: name, run: players.register },
    choosePlayer: { schema: name, run: players.choose },
    setAvatar: {
      schema: v.object({ name, avatar: v.picklist(AVATARS) }),
      run: (choice) => players.setAvatar(choice.name, choice.avatar),
    },
    patchSettings: { schema: settingsPatchSchema, run: settings.patch },
    listNotices: { schema: nothing, run: services.notices },
  };
}
