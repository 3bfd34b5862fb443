import type { Plugin } from 'vite';
import { MESSAGE_GROUPS } from '../../main/message-groups';

const isUsed = ([key]: [string, unknown]): boolean =>
  MESSAGE_GROUPS.some((group) => key.startsWith(group));

/** The page has the whole catalogues. The main process needs only its menus and dialogs. */
export const mainMessages: Plugin = {
  name: 'main-messages',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.json')) continue;
      const catalogue = JSON.parse(Buffer.from(file.source).toString()) as Record<string, string>;
      file.source = JSON.stringify(Object.fromEntries(Object.entries(catalogue).filter(isUsed)));
    }
  },
};
