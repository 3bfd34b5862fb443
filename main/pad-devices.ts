import { readdirSync, watch } from 'node:fs';

/**
 * Resolves once a gamepad may be attached. Only Linux can be asked cheaply, by its joystick
 * devices; anywhere else, and whenever the answer is unclear, there may always be one.
 */
export function whenPadAttached(
  platform = process.platform,
  devices = '/dev/input',
): Promise<undefined> {
  return new Promise((resolve) => {
    if (platform !== 'linux') return resolve(undefined);
    try {
      const watcher = watch(devices, { persistent: false });
      const done = (): void => {
        watcher.close();
        resolve(undefined);
      };
      const isJoystick = (name: unknown): boolean => /^js\d/.test(String(name));
      watcher.on('error', done).on('change', (_, name) => isJoystick(name) && done());
      if (readdirSync(devices).some(isJoystick)) done();
    } catch (error) {
      // A machine without that folder has no input devices at all.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') resolve(undefined);
    }
  });
}
