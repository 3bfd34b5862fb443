// Behind every `npm run` command. It runs before any package is installed, so this file and
// those in setup/ are plain JavaScript that imports only Node.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuild } from './setup/build.js';
import {
  CommandFailed,
  findOnPath,
  IS_ROOT_USER,
  outputOf,
  ROOT,
  run,
  runPackage,
  say,
  SetupError,
  USER_FOLDER,
} from './setup/commands.js';
import { hasDisplay, requireDisplay, startVirtualDisplay } from './setup/display.js';
import { ensureLinuxPackages, needsFromLdd } from './setup/linux-packages.js';
import { oneAtATime } from './setup/lock.js';
import { ensurePackages } from './setup/packages.js';
import { ensureRuntime } from './setup/runtime.js';
import { explainBlockedSandbox, SANDBOX_FLAGS } from './setup/sandbox.js';

/** @type {import('./setup/linux-packages.js').Need[]} */
const DESKTOP_TOOLS = ['appstreamcli', 'desktop-file-validate', 'gtk-launch', 'xwininfo'];

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const TASKS = {
  async start(args) {
    const electron = await prepareElectron();
    if (!args.includes('--help') && !args.includes('--version')) requireDisplay('npm start');
    await build();
    explainBlockedSandbox(electron);
    await run(electron, [ROOT, ...SANDBOX_FLAGS, ...args], { cwd: USER_FOLDER });
  },
  async dev(args) {
    const electron = await prepareElectron();
    requireDisplay('npm run dev');
    explainBlockedSandbox(electron);
    const sandbox = IS_ROOT_USER ? ['--noSandbox'] : [];
    await runPackage('electron-vite', ['dev', '--watch', ...sandbox, '--', ...args]);
  },
  build: (args) => runPackage('electron-vite', ['build', ...args]),
  async check() {
    await runPackage('eslint', ['.']);
    await runPackage('prettier', ['--check', '.']);
    await runPackage('typescript', ['-b']);
    await runPackage('knip', []);
    await runScript('check-messages.ts', []);
  },
  async test() {
    await prepareUnattendedApp();
    await runPackage('vitest', ['run']);
    await runPackage('@playwright/test', ['test']);
  },
  'test:unit': (args) => runPackage('vitest', ['run', ...args]),
  async 'test:e2e'(args) {
    await prepareUnattendedApp();
    await runPackage('@playwright/test', ['test', ...args]);
  },
  async 'test:screens'(args) {
    await prepareUnattendedApp();
    await runPackage('@playwright/test', ['test', '--config', 'test/screens', ...args]);
  },
  async 'test:packaged'(args) {
    if (!existsSync(join(ROOT, 'release'))) {
      throw new SetupError('There is nothing to test. Run `npm run package`.');
    }
    // Only this flag lets the tests run an installer, and so change the system.
    process.env.HARVEST_INSTALL = args.includes('--install') ? '1' : '';
    const rest = args.filter((arg) => arg !== '--install');
    await prepareUnattendedApp(DESKTOP_TOOLS.filter((program) => !findOnPath(program)));
    await runPackage('@playwright/test', ['test', '--config', 'test/packaged', ...rest]);
  },
  async 'test:webgl'(args) {
    await prepareUnattendedApp();
    await runPackage('@playwright/test', ['test', '--config', 'test/webgl', ...args]);
  },
  'test:windows': (args) => runHere('test-windows.ts', args),
  async package() {
    await oneAtATime(ensureRuntime);
    await build();
    await runScript('package.ts', []);
  },
  async 'package:dir'() {
    await oneAtATime(ensureRuntime);
    await build();
    await runScript('package.ts', ['--dir']);
  },
  icons: () => runScript('icons.ts', []),
  inspect: (args) => runHere('inspect.ts', args),
  bot: (args) => runHere('bot.ts', args),
  sounds: (args) => runHere('sounds.ts', args),
  async bench(args) {
    await prepareUnattendedApp();
    await runScript('bench.ts', args);
  },
  async screenshots(args) {
    await prepareUnattendedApp();
    await runScript('screenshots.ts', args);
  },
};

function build() {
  return oneAtATime(ensureBuild);
}

/** @param {import('./setup/linux-packages.js').Need[]} otherNeeds */
async function prepareElectron(otherNeeds = []) {
  const electron = await oneAtATime(ensureRuntime);
  if (process.platform === 'linux') {
    await ensureLinuxPackages([...needsFromLdd(outputOf('ldd', [electron])), ...otherNeeds]);
  }
  return electron;
}

/**
 * A runtime, a build and a display, real or virtual.
 * @param {import('./setup/linux-packages.js').Need[]} otherNeeds on Linux
 */
async function prepareUnattendedApp(otherNeeds = []) {
  const virtual = !hasDisplay(process.platform, process.env);
  await prepareElectron(virtual && !findOnPath('Xvfb') ? ['Xvfb', ...otherNeeds] : otherNeeds);
  await build();
  if (virtual) await startVirtualDisplay();
}

/** @param {string} script @param {string[]} args */
function runScript(script, args) {
  return run(process.execPath, ['--import', 'tsx', join('scripts', script), ...args]);
}

/**
 * Runs a script in this very process: it starts sooner, and whoever stops it stops all of it.
 * @param {string} script
 * @param {string[]} args
 */
async function runHere(script, args) {
  const { register } = await import('tsx/esm/api');
  register();
  process.argv.splice(1, Infinity, join(ROOT, 'scripts', script), ...args);
  process.chdir(USER_FOLDER);
  await import(`./${script}`);
}

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined;
  if (!task) throw new SetupError(`Usage: node scripts/run.js ${Object.keys(TASKS).join('|')}`);
  await ensurePackages();
  await task(args);
} catch (error) {
  if (error instanceof SetupError) say(error.message);
  else if (!(error instanceof CommandFailed)) throw error;
  process.exitCode = error instanceof CommandFailed ? error.status : 1;
}
