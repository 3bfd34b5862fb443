// npm run test:windows -- [FILTER...]
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, runPackage, say, SetupError } from './setup/commands.js';
import { copyForWindows } from './windows/checkout';
import { ensureWindowsNode, ensureWine, WINDOWS_CACHE, WINE_ENV } from './windows/wine';

async function runUnderWine(args: string[]): Promise<void> {
  const cwd = join(WINDOWS_CACHE, 'project');
  await ensureWine();
  const node = await ensureWindowsNode();
  await copyForWindows(cwd);

  // Under Wine, Node crashes if its output is a pipe.
  const log = join(WINDOWS_CACHE, 'vitest.log');
  const output = openSync(log, 'w');
  say(`Running the tests under Wine. To follow them: tail -f ${log}`);
  try {
    await run('wine', [node, 'node_modules/vitest/vitest.mjs', ...args, '--maxWorkers=1'], {
      cwd,
      env: WINE_ENV,
      stdio: ['ignore', output, output],
    });
  } finally {
    closeSync(output);
    process.stdout.write(readFileSync(log));
  }
}

const filters = process.argv.slice(2);
const args = ['run', ...(filters.length > 0 ? filters : ['test/core', 'test/main'])];
if (process.platform === 'win32') await runPackage('vitest', args);
else if (process.platform === 'linux' && process.arch === 'x64') await runUnderWine(args);
else throw new SetupError('These tests need Windows, or Linux on x64.');
