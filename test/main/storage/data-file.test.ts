import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Notice } from '../../../preload/payloads/notice';
import { failing } from '../services/faults';
import { servicesWith } from '../services/temporary-services';

const IDA = '[Ida]\nfirst_time = False\nstats = 8,0,2\n';
const fresh = (name: string) => `[${name}]\nfirst_time = True\nstats = 0,0,0\n`;
const names = ({ players }: Pick<ReturnType<typeof servicesWith>, 'players'>) =>
  players.list().map(({ name }) => name);
const SOON = { timeout: 20_000 };

describe('a hand edit', () => {
  test('of the same size and time is picked up, not overwritten', () => {
    const { players, edit, text, at } = servicesWith({ 'players.ini': IDA });
    players.list();
    const { atime, mtime } = fs.statSync(at('players.ini'));
    edit('players.ini', IDA.replace('8', '9'));
    fs.utimesSync(at('players.ini'), atime, mtime);
    players.register('Ben');
    expect(text('players.ini')).toBe(`${IDA.replace('8', '9')}\n${fresh('Ben')}`);
  });

  test('is reported as it happens, and the app’s own writes are not', async () => {
    const { players, edit, watch, flush, onDataChanged, onNotices } = servicesWith();
    const changed = vi.fn();
    const told = vi.fn();
    onDataChanged(changed);
    onNotices(told);
    watch();
    players.register('Ben');
    flush();
    await Promise.resolve();
    expect(changed).not.toHaveBeenCalled();

    edit('players.ini', '[Ben]\nstats = ?\n');
    await vi.waitFor(() => expect(changed).toHaveBeenCalled(), SOON);
    expect(told).toHaveBeenLastCalledWith([
      expect.objectContaining({ kind: 'problems', total: 1 }),
    ]);
  });
});

describe('before a rewrite drops anything', () => {
  test.each([
    ['a comment', `# ours\n${IDA}`],
    ['a remark', IDA.replace('2\n', '2 ; in May\n')],
    ['an unreadable line', `${IDA}ask Ben\n`],
    ['an overridden value', `${IDA}stats = 1,1,1\n`],
    ['bytes whose code page was guessed', Buffer.from('[Zoë]\n', 'latin1')],
  ])('the original with %s is kept, once, and never over another', (_, original) => {
    const files = { 'players.ini': original, 'players.original-1.ini': 'earlier' };
    const { players, text, at, notices } = servicesWith(files);
    players.register('Ben');
    players.register('Una');
    expect(text('players.original-1.ini')).toBe('earlier');
    expect(fs.readFileSync(at('players.original-2.ini'))).toEqual(Buffer.from(original));
    expect(notices()).toEqual([
      { kind: 'original-kept', file: 'players.ini', keptAs: 'players.original-2.ini' },
    ]);
  });

  test('the file stays as it is if the original cannot be kept', () => {
    const { players, text } = servicesWith({ 'players.ini': `# ours\n${IDA}` });
    failing('writeFileSync', 'players.original', 'ENOSPC');
    players.register('Ben');
    expect(text('players.ini')).toBe(`# ours\n${IDA}`);
  });
});

describe('a damaged file', () => {
  test.each([
    ['zeros', Buffer.alloc(IDA.length)],
    ['zeros in its second half', Buffer.concat([Buffer.from(IDA.slice(0, 25)), Buffer.alloc(20)])],
    [
      'noise',
      Buffer.from(Array.from({ length: 900 }, (_, index) => (index * index * 7 + index * 3) % 251)),
    ],
    ['other text', Buffer.from('milk\neggs\n')],
  ])('of %s is set aside and restored', (_, damaged) => {
    const { players, edit, relaunch, text, at } = servicesWith({ 'players.ini': IDA });
    players.list();
    edit('players.ini', damaged);
    expect(relaunch().notices()).toEqual([
      { kind: 'set-aside', file: 'players.ini', keptAs: 'players.damaged-1.ini', restored: true },
    ]);
    expect(text('players.ini')).toBe(IDA);
    expect(fs.readFileSync(at('players.damaged-1.ini'))).toEqual(damaged);
  });

  test('with no good copy is set aside all the same', () => {
    const { notices, text } = servicesWith({ 'saves.ini': '\0\0\0\0' });
    expect(notices()).toMatchObject([{ kind: 'set-aside', restored: false }]);
    expect(text('saves.damaged-1.ini')).toBe('\0\0\0\0');
  });

  test('that cannot be replaced is read from its copy meanwhile', () => {
    const { players, edit, relaunch } = servicesWith({ 'players.ini': IDA });
    players.list();
    edit('players.ini', '\0\0\0\0');
    failing('accessSync', 'players', 'EROFS');
    expect(names(relaunch())).toEqual(['Ida']);
  });
});

test('a file over 5 MB is refused unread and left alone, until it is moved away', () => {
  const services = servicesWith({ 'players.ini': Buffer.alloc(5 * 1024 * 1024 + 1, '[A]\n') });
  const mend = failing('readFileSync', 'players.ini', 'EIO');
  services.players.register('Ben');
  expect(names(services)).toEqual(['Ben']);
  expect(services.notices()).toEqual([{ kind: 'too-large', file: 'players.ini' }]);
  mend();
  expect(fs.statSync(services.at('players.ini')).size).toBe(5 * 1024 * 1024 + 1);

  fs.rmSync(services.at('players.ini'));
  services.flush();
  expect(services.text('players.ini')).toBe(fresh('Ben'));
});

test('a file that cannot be opened is never overwritten, and is merged once it can be', () => {
  const { players, notices, flush, text } = servicesWith({ 'players.ini': IDA });
  const mend = failing('readFileSync', 'players.ini', 'EBUSY');
  players.register('Ida');
  players.register('Ben');
  expect(notices()).toEqual([{ kind: 'unreadable', file: 'players.ini', cause: 'locked' }]);
  mend();
  expect(text('players.ini')).toBe(IDA);
  flush();
  expect(text('players.ini')).toBe(`${IDA}\n${fresh('Ben')}`);
});

describe('a write that fails', () => {
  test.each([
    ['ENOSPC', 'disk-full'],
    ['EROFS', 'read-only'],
    ['EBUSY', 'locked'],
  ])('with %s gives a notice, and is tried again by itself', async (code, cause) => {
    const services = servicesWith({ 'players.ini': IDA });
    const told: Notice[][] = [];
    services.onNotices((notices) => told.push(notices));
    const mend = failing('writeFileSync', 'players.ini', code);
    services.players.register('Ben');
    expect(names(services)).toEqual(['Ida', 'Ben']);
    expect(services.text('players.ini')).toBe(IDA);
    expect(services.text('errors.log')).toContain(`Could not write players.ini: Error: ${code}`);

    mend();
    await vi.waitFor(() => expect(told).toHaveLength(2), SOON);
    expect(told).toEqual([[{ kind: 'unsaved', file: 'players.ini', cause }], []]);
    expect(services.text('players.ini')).toBe(`${IDA}\n${fresh('Ben')}`);
  });

  test('for a store on a full disk is not even begun', () => {
    const { settings, notices, at } = servicesWith();
    const spy = vi
      .spyOn(fs, 'statfsSync')
      .mockReturnValue({ blocks: 9, bavail: 1, bsize: 512 } as never);
    onTestFinished(() => spy.mockRestore());
    expect(settings.patch({ muted: true }).muted).toBe(true);
    expect(notices()).toEqual([{ kind: 'unsaved', file: 'settings.json', cause: 'disk-full' }]);
    expect(fs.existsSync(at('settings.json'))).toBe(false);
  });

  test.skipIf(!process.seteuid)('in a folder that really is read-only loses nothing', () => {
    const services = servicesWith({ 'players.ini': IDA });
    const isRoot = process.geteuid?.() === 0;
    const quiet = vi.spyOn(console, 'error').mockReturnValue();
    fs.chmodSync(services.folder, 0o555);
    // Root may write anywhere, so the test becomes "nobody" for a moment.
    if (isRoot) process.seteuid?.(65534);
    try {
      services.players.register('Ben');
      expect(services.notices()).toEqual([
        { kind: 'unsaved', file: 'players.ini', cause: 'read-only' },
      ]);
    } finally {
      if (isRoot) process.seteuid?.(0);
      fs.chmodSync(services.folder, 0o700);
      quiet.mockRestore();
    }
    expect(services.flush()).toEqual([]);
    expect(names(services.relaunch())).toEqual(['Ida', 'Ben']);
  });
});

test('what a killed write left behind is swept away', () => {
  const { watch, folder } = servicesWith({ 'saves.ini.tmp-1234567890abcdef': '', 'notes.tmp': '' });
  watch();
  expect(fs.readdirSync(folder)).toEqual(['notes.tmp']);
});

test.skipIf(process.platform === 'win32')('a linked, private file stays linked and private', () => {
  const { players, at, text } = servicesWith({ 'ours.ini': IDA });
  fs.chmodSync(at('ours.ini'), 0o600);
  fs.symlinkSync(at('ours.ini'), at('players.ini'));
  players.register('Ben');
  expect(text('ours.ini')).toContain('[Ben]');
  expect(fs.statSync(at('ours.ini')).mode & 0o777).toBe(0o600);
});
