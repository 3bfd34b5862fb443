import { expect, test } from 'vitest';
import { AVATARS } from '../../../core/settings';
import { servicesWith } from './temporary-services';

test('a new name is registered with first_time and empty statistics, once', () => {
  const { players, text } = servicesWith();
  expect(players.register('  Zoe\u0308 ')).toMatchObject({ ok: true, value: { name: 'Zoë' } });
  players.register('Zoë');
  expect(text('players.ini')).toBe('[Zoë]\nfirst_time = True\nstats = 0,0,0\n');
});

test('a refused name gives its reason and changes nothing', () => {
  const { players, text } = servicesWith({ 'players.ini': '[Zed]\nstats = many\n' });
  expect(players.register('a,b')).toEqual({ ok: false, code: 'comma' });
  expect(players.register('bot2')).toEqual({ ok: false, code: 'bot' });
  expect(players.register('Zed')).toEqual({ ok: false, code: 'unreadable' });
  expect(text('players.ini')).toBe('[Zed]\nstats = many\n');
});

test('the list has people only, and a name from a file need not meet the rules for new ones', () => {
  const { players } = servicesWith({
    'players.ini': '[bot-hard]\n[Hart, J]\n[#1]\n[alex]\n[Alex]\n',
  });
  expect(players.list().map(({ name }) => name)).toEqual(['Hart, J', 'alex', 'Alex']);
  expect(players.register('Hart, J').ok).toBe(true);
});

test('the active player and the avatars are remembered', () => {
  const { players, relaunch, edit } = servicesWith({ 'players.ini': '[__proto__]\n[J.R]\n' });
  expect(players.active()).toBeNull();
  expect(players.choose('nobody')).toEqual({ ok: false, code: 'unknown' });
  expect(AVATARS).toContain(players.find('J.R')?.avatar);
  players.choose('__proto__');
  players.setAvatar('__proto__', 'duck');
  expect(relaunch().players.active()).toMatchObject({ name: '__proto__', avatar: 'duck' });

  expect(players.missing()).toBeNull();
  edit('players.ini', '[J.R]\n');
  expect(players.active()).toBeNull();
  expect(players.missing()).toBe('__proto__');
});

test('typing the name of a broken header does not replace its statistics', () => {
  const { players, text } = servicesWith({ 'players.ini': '[Ida]\n[Mira\nstats = 6,5,18\n' });
  expect(players.register('Mira')).toEqual({ ok: false, code: 'unreadable' });
  players.register('Ben');
  expect(players.register('Mira')).toEqual({ ok: false, code: 'unreadable' });
  expect(text('players.ini')).toContain('[Mira]\nstats = 6,5,18\n');
});
