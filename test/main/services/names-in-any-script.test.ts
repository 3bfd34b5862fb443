import { expect, test } from 'vitest';
import { checkNewName, findDeception } from '../../../core/names';
import { servicesWith } from './temporary-services';

test.each([
  '山田　さくら',
  'ﾕｳｷ',
  '小明，小红',
  '【玲】＝１',
  '𠮷田',
  '김하늘',
  'عبد الله',
  'نور ٢',
  'ليلى، سارة',
  'علی\u200cرضا',
  'ज़ोया',
  'क्ष्\u200dमा १०',
  'İpek ışık',
  'Мар’яна',
])('%s comes back whole from the three files', (typed) => {
  const name = checkNewName(typed).value;
  expect(name).toBe(typed.normalize('NFC'));
  expect(findDeception(name, [])).toBeUndefined();
  const services = servicesWith();
  for (const player of [name, 'Ida']) services.players.register(player);
  services.scores.record({ name, mode: 'Hard', score: 12 });
  services.saves.save({ x: name, o: 'Ida', turns: 'X---O----' });

  const next = services.relaunch();
  expect(next.players.list().map((player) => player.name)).toEqual([name, 'Ida']);
  expect(next.scores.table()).toEqual([{ name, mode: 'Hard', score: 12 }]);
  expect(next.saves.list('Ida')).toMatchObject([{ x: name, o: 'Ida' }]);
  expect(next.notices()).toEqual([]);
});
