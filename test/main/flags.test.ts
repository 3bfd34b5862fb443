import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../core/settings';
import { parseFlags } from '../../main/flags';

describe('flags', () => {
  it('reads every flag, with = or a space', () => {
    const args = ['--data-dir=/tmp/Мои игры', '--player', 'a=b', '--game=rps', '--lang', 'ru'];
    expect(parseFlags(args)).toEqual({
      kind: 'run',
      flags: { dataDir: '/tmp/Мои игры', player: 'a=b', game: 'rps', language: 'ru' },
    });
  });

  it("leaves Chromium's flags and the app's path alone", () => {
    expect(parseFlags(['.', '--no-sandbox', '--remote-debugging-port=0'])).toEqual({
      kind: 'run',
      flags: {},
    });
  });

  it.each(['help', 'version'])('--%s comes before any mistake', (kind) => {
    expect(parseFlags(['--game=chess', `--${kind}`])).toEqual({ kind });
  });

  it.each([
    [['--game=chess'], '--game is "chess", but must be one of: harvest, rps, tictactoe.'],
    [['--lang=nl'], `--lang is "nl", but must be one of: ${LANGUAGES.join(', ')}.`],
    [['--player='], '--player needs a value.'],
    [['--data-dir'], '--data-dir needs a value.'],
    [['--player', '--game=rps'], '--player needs a value.'],
  ])('explains %j', (args, message) => {
    expect(parseFlags(args)).toEqual({ kind: 'mistake', message });
  });
});

it.each(LANGUAGES)('--lang takes %s', (language) => {
  expect(parseFlags([`--lang=${language}`])).toMatchObject({ flags: { language } });
});
