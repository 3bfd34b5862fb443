import * as v from 'valibot';
import { createServices, type Services } from '../../main/services';
import type { ProgressStore } from '../../main/services/progress';
import { openPlainStore } from './plain-store';

/** An endless run of steps that writes to every file, and what the files hold after each. */
const STEPS = ['move', 'reply', 'finish', 'score', 'progress', 'volume', 'rename'] as const;
const OUTCOMES = ['X', 'O', 'tie'] as const;
const RIVAL = 'Пётр';

const heroOf = (round: number): string => `Ann ${round}`;
const volumeOf = (round: number): number => (round % 100) / 100;

export interface Story {
  services: Services;
  runs: ProgressStore<number>;
}

/** Opens the folder as the app does, finishing whatever a crash cut short. */
export function openStory(folder: string): Story {
  const services = createServices(folder, openPlainStore, { writeBehind: true });
  const shape = { game: 'harvest', version: 1, schema: v.number(), initial: () => 0 } as const;
  const runs = services.progress.open<number>({ ...shape, fileEach: true });
  services.watch();
  return { services, runs };
}

export function beginStory({ services }: Story): void {
  services.players.register(heroOf(0));
  services.players.register(RIVAL);
  services.players.choose(heroOf(0));
  services.settings.patch({ volume: volumeOf(0) });
}

export function takeStep({ services, runs }: Story, step: number): void {
  const round = Math.floor(step / STEPS.length);
  const pair = { x: heroOf(round), o: RIVAL };
  const outcome = OUTCOMES[round % OUTCOMES.length] ?? 'tie';
  const actions = {
    move: () => services.saves.save({ ...pair, turns: 'X--------' }),
    reply: () => services.saves.save({ ...pair, turns: 'X---O----' }),
    finish: () => services.saves.finish({ ...pair, id: String(round), outcome }),
    score: () => services.scores.record({ name: pair.x, mode: 'Hard', score: round + 1 }),
    progress: () => runs.update(pair.x, (count) => count + 1),
    volume: () => services.settings.patch({ volume: volumeOf(round + 1) }),
    rename: () => services.renaming.rename(pair.x, heroOf(round + 1)),
  };
  actions[STEPS[step % STEPS.length] ?? 'move']();
}

export function observe({ services, runs }: Story): unknown {
  return {
    players: services.players.list().map((p) => [p.name, p.wins, p.ties, p.fails]),
    active: services.players.active()?.name,
    saves: services.saves.list(RIVAL).map(({ x, turns }) => [x, turns]),
    scores: services.scores.table().map(({ name, score }) => [name, score]),
    runs: runs.all().map(({ name, data }) => [name, data]),
    volume: services.settings.get().volume,
    notices: services.notices(),
  };
}

/** What `observe` must give after `steps` steps, worked out by arithmetic alone. */
export function expected(steps: number): unknown {
  const times = (name: (typeof STEPS)[number]): number =>
    Math.ceil((steps - STEPS.indexOf(name)) / STEPS.length) || 0;
  const hero = heroOf(times('rename'));
  const [wins, fails, ties] = OUTCOMES.map((_, at) => Math.ceil((times('finish') - at) / 3) || 0);
  const turns = [undefined, 'X--------', 'X---O----'][steps % STEPS.length];
  return {
    players: [
      [hero, wins, ties, fails],
      [RIVAL, fails, ties, wins],
    ],
    active: hero,
    saves: turns ? [[hero, turns]] : [],
    scores: times('score') ? [[hero, times('score')]] : [],
    runs: times('progress') ? [[hero, times('progress')]] : [],
    volume: volumeOf(times('volume')),
    notices: [],
  };
}
