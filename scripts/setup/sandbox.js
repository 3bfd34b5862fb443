import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { IS_ROOT_USER, say } from './commands.js';

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const SANDBOX_FLAGS = IS_ROOT_USER ? ['--no-sandbox'] : [];

const USER_NAMESPACE_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SETUID = 0o4000;

/**
 * Ubuntu 24.04 denies user namespaces to programs with no AppArmor profile, which leaves
 * Chromium its setuid helper. Electron's own message does not give the commands.
 * @param {string} executable
 */
export function explainBlockedSandbox(executable) {
  const helper = join(dirname(executable), 'chrome-sandbox');
  if (IS_ROOT_USER || !existsSync(USER_NAMESPACE_SWITCH) || !existsSync(helper)) return;
  if (readFileSync(USER_NAMESPACE_SWITCH, 'utf8').trim() !== '1') return;
  if (executable.includes(' ')) {
    // The helper would not help: it splits its own path at the space, and crashes.
    return say(
      "This system restricts Electron's sandbox. If no window opens, move the project to a " +
        'path with no space in it.',
    );
  }
  if (statSync(helper).mode & SETUID) return;
  say(
    "This system restricts Electron's sandbox. If no window opens, run this once:\n\n" +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  );
}
