import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { buildTarget, OTHER_RUNTIME } from './package/builder';
import { releasedFiles, unpackedFolder } from './package/locations';
import { EXTENSIONS, PAYLOAD, planSteps, type Step } from './package/plan';
import { useSystemTools } from './package/system-tools';
import { findOnPath, ROOT } from './setup/commands.js';

function removeReleased(extension: string): void {
  for (const file of releasedFiles(extension)) rmSync(file);
}

/** Gives the step's line of the summary. */
async function take({ name, target, extension, skipped }: Step): Promise<string> {
  if (skipped) return `skipped  ${name}: ${skipped}`;
  const payload = { appImage: { artifactName: `appimage-payload${extension}` } };
  try {
    await buildTarget(target, extension === PAYLOAD.extension ? payload : {});
    const files = releasedFiles(extension).map((file) => relative(ROOT, file));
    return `built    ${name}: ${files.join(', ')}`;
  } catch (error) {
    console.error(error);
    // Half an installer looks like a whole one.
    removeReleased(extension);
    process.exitCode = 1;
    return `FAILED   ${name}: ${(error as Error).message.split('\n')[0]}`;
  }
}

const summary: string[] = [];
if (!process.argv.includes('--dir')) {
  EXTENSIONS.forEach(removeReleased);
  if (OTHER_RUNTIME && process.platform === 'linux') useSystemTools();
  const steps = planSteps({
    platform: process.platform,
    officialRuntime: !OTHER_RUNTIME,
    has: (program) => findOnPath(program) !== undefined,
  });
  for (const step of steps) summary.push(await take(step));
}
// Every installer starts from the unpacked app, and leaves it behind.
if (!summary.some((line) => line.startsWith('built'))) await buildTarget('dir');
summary.push(`built    Unpacked app: ${relative(ROOT, unpackedFolder())}`);
if (OTHER_RUNTIME) summary.push('These do not hold the official Electron. Do not release them.');
console.log(`\n${summary.join('\n')}`);
