import { shell } from 'electron';
import * as v from 'valibot';
import { AVATARS } from '../../core/settings';
import { fail } from '../../core/result';
import type { filesCalls } from '../../preload/contract';
import { chooseBackupTarget, chooseFiles } from './file-dialogs';
import type { HandlerContext, Handlers } from './handler';

const DISMISSIBLE = [
  'problems',
  'set-aside',
  'original-kept',
  'went',
  'folder',
  'bad-value',
  'renamed',
] as const;

const nothing = v.undefined();
const name = v.string();
const offered = v.object({
  name: v.string(),
  content: v.union([v.instance(Uint8Array), v.picklist(['too-large', 'unreadable'])]),
});
const importEntries = { files: v.array(offered), replace: v.boolean() };

export function filesHandlers(context: HandlerContext): Handlers<keyof typeof filesCalls> {
  const { services } = context;
  const { players, renaming } = services;
  return {
    listPlayers: { schema: nothing, run: players.list },
    activePlayer: { schema: nothing, run: players.active },
    missingPlayer: { schema: nothing, run: players.missing },
    registerPlayer: { schema: name, run: players.register },
    choosePlayer: { schema: name, run: players.choose },
    setAvatar: {
      schema: v.object({ name, avatar: v.picklist(AVATARS) }),
      run: (choice) => players.setAvatar(choice.name, choice.avatar),
    },
    listNotices: { schema: nothing, run: services.notices },
    putBack: { schema: v.string(), run: services.putBack },
    dismissNotice: {
      schema: v.object({ file: v.string(), kind: v.picklist(DISMISSIBLE) }),
      run: ({ file, kind }) => void services.dismiss(file, kind),
    },

    leftoversAside: { schema: name, run: renaming.asideFor },
    renamePlayer: {
      schema: v.object({
        from: name,
        to: name,
        leftovers: v.optional(v.picklist(['reclaim', 'set-aside'])),
      }),
      run: ({ from, to, leftovers }) => renaming.rename(from, to, leftovers),
    },
    deletePlayer: { schema: name, run: renaming.remove },
    dataFolder: { schema: nothing, run: () => services.folder },
    openDataFolder: {
      schema: nothing,
      run: async () => (await shell.openPath(services.folder)) === '',
    },
    chooseFiles: {
      schema: v.picklist(['import', 'restore']),
      run: (purpose) => chooseFiles(context, purpose),
    },
    previewImport: {
      schema: v.array(offered),
      run: async (files) => (await services.importer()).preview(files),
    },
    planImport: {
      schema: v.object(importEntries),
      run: async ({ files, replace }) => (await services.importer()).outline(files, replace),
    },
    importFiles: {
      schema: v.object({ ...importEntries, addPlayers: v.optional(v.boolean()) }),
      run: async ({ files, replace, addPlayers }) =>
        (await services.importer()).apply(files, replace, addPlayers),
    },
    exportBackup: {
      schema: nothing,
      async run() {
        const target = await chooseBackupTarget(context);
        return target ? (await services.backups()).write(target) : fail('cancelled');
      },
    },
    previewBackup: {
      schema: offered,
      run: async (file) => (await services.backups()).preview(file),
    },
    restoreBackup: {
      schema: offered,
      run: async (file) => (await services.backups()).restore(file),
    },
  };
}
