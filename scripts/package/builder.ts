import { Arch, build, type Configuration, Platform } from 'electron-builder';
import { LANGUAGES } from '../../core/settings';
import { ROOT } from '../setup/commands.js';
import { desktopEntryText } from './desktop-text';
import { prepareInstallerText } from './installer-text';
import { OTHER_RUNTIME } from './plan';

/** All that follows from the app's languages and their catalogues. */
export function languageConfiguration(): Configuration {
  return {
    electronLanguages: [...LANGUAGES],
    linux: desktopEntryText(),
    nsis: prepareInstallerText(),
  };
}

/** Builds one target from electron-builder.yml, with `config` laid over it. */
export function buildTarget(target: string, config: Configuration = {}): Promise<string[]> {
  const architectures = target === 'dmg' ? [Arch.arm64, Arch.x64] : [];
  return build({
    projectDir: ROOT,
    targets: Platform.current().createTarget(target, ...architectures),
    publish: 'never',
    config: {
      // Tells it that there are no node_modules to rebuild or to search.
      beforeBuild: () => false,
      ...(OTHER_RUNTIME && { electronDist: OTHER_RUNTIME }),
      ...languageConfiguration(),
      ...config,
    },
  });
}
