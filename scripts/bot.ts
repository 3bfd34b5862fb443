const BOTS = new Map<string, () => Promise<unknown>>([
  ['oracle', () => import('./bots/oracle')],
  ['gomocup', () => import('./bots/gomocup')],
  ['harvest', () => import('./bots/harvest')],
]);

const start = BOTS.get(process.argv[2] ?? '');
if (start) {
  await start();
} else {
  console.error(`Usage: npm run -s bot -- ${[...BOTS.keys()].join('|')}`);
  process.exitCode = 2;
}

export {};
