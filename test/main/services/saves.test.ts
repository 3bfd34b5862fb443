import { describe, expect, test } from 'vitest';
import type { Services } from '../../../main/services';
import { failing } from './faults';
import { servicesWith } from './temporary-services';

const FILES = {
  'players.ini':
    '[Ida]\nfirst_time = False\nstats = 8,0,2\n\n[Ben]\nfirst_time = True\nstats = 0,0,0\n',
  'saves.ini': '[Ben,Ida]\nX = Ida\nturns = XX-OO----\n',
};
const IDA_WINS = { id: 'one', x: 'Ida', o: 'Ben', outcome: 'X' } as const;

const stats = ({ players }: Services) =>
  players.list().map((p) => `${p.name} ${p.wins},${p.ties},${p.fails}${p.firstTime ? ' new' : ''}`);

test('a pair has one save, in either order, and saving changes no statistics', () => {
  const { saves, text } = servicesWith(FILES);
  saves.save({ x: 'Ben', o: 'Ida', turns: '----X----' });
  saves.save({ x: 'bot-easy', o: 'Ida', turns: 'X--------' });
  expect(saves.find('Ida', 'Ben')).toEqual({ x: 'Ben', o: 'Ida', turns: '----X----' });
  expect([saves.list('Ida').length, saves.list('Ben').length]).toEqual([2, 1]);

  saves.discard('Ida', 'Ben');
  expect(text('saves.ini')).toBe('[bot-easy,Ida]\nX = bot-easy\nturns = X--------\n');
  expect(text('players.ini')).toBe(FILES['players.ini']);
});

test('a name with a comma, brought in a file, can have a save', () => {
  const { saves, relaunch } = servicesWith();
  const match = { x: 'Hart, J', o: 'Ida', turns: 'X--------' };
  saves.save(match);
  expect(relaunch().saves.list('Hart, J')).toEqual([match]);
});

test('a save that could not be read back is refused', () => {
  const { saves } = servicesWith();
  expect(() => saves.save({ x: 'A', o: 'B', turns: 'XXXOO----' })).toThrow('finished');
  expect(() => saves.save({ x: 'A', o: 'A', turns: '---------' })).toThrow('pair');
});

test('a new game keeps the original of an unreadable save that it replaces', () => {
  const broken = '[Ida,Ben]\nturns = 5,1\n';
  const { saves, text } = servicesWith({ 'saves.ini': broken });
  saves.save({ x: 'Ida', o: 'Ben', turns: '---------' });
  expect(text('saves.original-1.ini')).toBe(broken);
});

describe('a finished match', () => {
  test('counts once for each person, clears first_time and removes the save', () => {
    const services = servicesWith(FILES);
    expect(services.saves.finish(IDA_WINS)).toBe(true);
    expect(services.relaunch().saves.finish(IDA_WINS)).toBe(false);
    expect(stats(services)).toEqual(['Ida 9,0,2', 'Ben 0,0,1']);
    expect(services.text('saves.ini')).toBe('');
  });

  test('registers a person whom only the save knew, and no bot', () => {
    const services = servicesWith();
    services.saves.finish({ id: '1', x: 'bot-hard', o: 'Una', outcome: 'tie' });
    services.saves.finish({ id: '2', x: 'bot-easy', o: 'Una', outcome: 'O' });
    expect(services.text('players.ini')).toBe('[Una]\nfirst_time = False\nstats = 1,1,0\n');
  });

  test.each(['players.ini', 'saves.ini'])('counts once after a crash before %s', (name) => {
    const crashed = servicesWith(FILES);
    const mend = failing('writeFileSync', name, 'EIO');
    crashed.saves.finish(IDA_WINS);
    crashed.saves.finish({ ...IDA_WINS, id: 'two' });
    mend();
    expect(crashed.text(name)).toBe(FILES[name as keyof typeof FILES]);

    for (const next of [crashed.relaunch(), crashed.relaunch()]) {
      expect(stats(next)).toEqual(['Ida 10,0,2', 'Ben 0,0,2']);
      expect(next.saves.list('Ida')).toEqual([]);
    }
  });

  test('changes neither file while the journal cannot be written, and both once it can', () => {
    const services = servicesWith(FILES);
    const mend = failing('accessSync', 'journal.json', 'EACCES');
    services.saves.finish(IDA_WINS);
    expect(stats(services)).toEqual(['Ida 9,0,2', 'Ben 0,0,1']);
    expect([services.text('players.ini'), services.text('saves.ini')]).toEqual(
      Object.values(FILES),
    );

    mend();
    expect(services.flush()).toEqual([]);
    expect(stats(services.relaunch())).toEqual(['Ida 9,0,2', 'Ben 0,0,1']);
  });

  test('does not take the pair’s next game with it', () => {
    const crashed = servicesWith(FILES);
    const mend = failing('writeFileSync', 'players.ini', 'EBUSY');
    crashed.saves.finish(IDA_WINS);
    crashed.saves.save({ x: 'Ida', o: 'Ben', turns: 'XX-OO----' });
    mend();
    expect(crashed.relaunch().saves.list('Ida')).toHaveLength(1);
  });

  test('is added on top of an edit made while its write was waiting', () => {
    const services = servicesWith(FILES);
    const mend = failing('writeFileSync', 'players.ini', 'EBUSY');
    services.saves.finish(IDA_WINS);
    mend();
    services.edit('players.ini', FILES['players.ini'].replace('8,0,2', '50,0,2'));
    services.flush();
    expect(stats(services.relaunch())).toEqual(['Ida 51,0,2', 'Ben 0,0,1']);
  });

  test('waits, across launches, for a section that cannot be read', () => {
    const services = servicesWith({ ...FILES, 'players.ini': '[Ida]\nstats = 8,0,two\n' });
    services.saves.finish(IDA_WINS);
    expect(stats(services)).toEqual(['Ben 0,0,1']);
    services.close();
    services.edit('players.ini', services.text('players.ini').replace('two', '2'));
    expect(stats(services.relaunch())).toEqual(['Ida 9,0,2', 'Ben 0,0,1']);
  });
});
