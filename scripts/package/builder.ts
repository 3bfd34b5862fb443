import { Arch, build, type CliOptions, type Configuration, Platform } from 'electron-builder';
import { ROOT } from '../setup/commands.js';

/** Set when set-up chose something other than the official Electron. */
export const OTHER_RUNTIME = process.env.ELECTRON_OVERRIDE_DIST_PATH;

/** Builds one target from electron-builder.yml, with `config` laid over it. */
export function buildTarget(
  target: string,
  config: Configuration = {},
  options: CliOptions = {},
): Promise<string[]> {
  const architectures = target === 'dmg' ? [Arch.arm64, Arch.x64] : [];
  return build({
    projectDir: ROOT,
    targets: Platform.current().createTarget(target, ...architectures),
    publish: 'never',
    config: {
      // Tells it that there are no node_modules to rebuild or to search.
      beforeBuild: () => false,
      ...(OTHER_RUNTIME && { electronDist: OTHER_RUNTIME }),
      ...config,
    },
    ...options,
  });
}
