import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { chooseRuntime, ensureRuntime, executableIn } from '../../../scripts/setup/runtime.js';

const source = (name, { present = false, failure = undefined, obstacle = undefined } = {}) => ({
  name,
  obstacle,
  find: () => (present ? `old ${name}` : undefined),
  install: vi.fn(async () => (failure ? Promise.reject(failure) : `new ${name}`)),
});
const offline = new TypeError('fetch failed', { cause: new Error('no route') });

let said;
beforeEach(() => {
  said = [];
  vi.spyOn(console, 'error').mockImplementation((line) => said.push(line));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe('choosing a runtime', () => {
  it('downloads the official one in a fresh clone', async () => {
    const chosen = await chooseRuntime([source('official'), source('conda')], undefined);
    expect(chosen).toEqual({ source: 'official', folder: 'new official' });
  });

  it('takes one that is already there before any download', async () => {
    const official = source('official');
    const chosen = await chooseRuntime([official, source('conda', { present: true })], undefined);
    expect(chosen.folder).toBe('old conda');
    expect(official.install).not.toHaveBeenCalled();
  });

  it('falls through a failed download, and says why', async () => {
    const sources = [source('official', { failure: offline }), source('conda')];
    expect((await chooseRuntime(sources, undefined)).folder).toBe('new conda');
    expect(said).toEqual(['No official Electron: no route']);
  });

  it('uses only the selected source', async () => {
    const sources = [source('official', { present: true }), source('conda')];
    expect((await chooseRuntime(sources, 'conda')).folder).toBe('new conda');
  });

  it('says what to do when nothing works', async () => {
    const conda = source('conda', { obstacle: 'it needs micromamba' });
    const choice = chooseRuntime([source('official', { failure: offline }), conda], undefined);
    await expect(choice).rejects.toThrow('ELECTRON_OVERRIDE_DIST_PATH');
    expect(said[1]).toBe('No conda Electron: it needs micromamba');
    expect(conda.install).not.toHaveBeenCalled();
  });

  it('names the choices after a misspelt one', async () => {
    const choice = chooseRuntime([source('official'), source('conda')], 'cnoda');
    await expect(choice).rejects.toThrow('It can be official or conda.');
  });

  it('refuses a named folder that holds no Electron', async () => {
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', import.meta.dirname);
    await expect(ensureRuntime()).rejects.toThrow(`there is no ${import.meta.dirname}`);
  });
});

it.each([
  ['linux', 'dist/electron'],
  ['win32', 'dist/electron.exe'],
  ['darwin', 'dist/Electron.app/Contents/MacOS/Electron'],
])('finds the executable on %s', (platform, path) => {
  expect(executableIn('dist', platform)).toBe(join(path));
});
