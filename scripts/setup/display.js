import { spawn } from 'node:child_process';
import { SetupError } from './commands.js';

/** @param {NodeJS.Platform} platform @param {NodeJS.ProcessEnv} env */
export function hasDisplay(platform, env) {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** @param {string} command */
export function requireDisplay(command) {
  if (hasDisplay(process.platform, process.env)) return;
  throw new SetupError(
    'There is no display to open a window on. Run this from a desktop, or over `ssh -X`.\n' +
      `To run it unseen, install Xvfb and use: xvfb-run -a ${command}`,
  );
}

/**
 * Starts Xvfb on a free display number, for this process's children and until it ends.
 * @returns {Promise<void>}
 */
export function startVirtualDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '2560x1440x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  return new Promise((resolve, reject) => {
    const fail = () => reject(new SetupError(`This did not start: Xvfb ${args.join(' ')}`));
    server.on('error', fail).on('exit', fail);
    let answer = '';
    server.stdout.on('data', (chunk) => {
      answer += chunk;
      if (!answer.endsWith('\n')) return;
      process.env.DISPLAY = `:${answer.trim()}`;
      process.env.HARVEST_VIRTUAL_DISPLAY = '1';
      server.stdout.destroy();
      server.unref();
      resolve();
    });
  });
}
