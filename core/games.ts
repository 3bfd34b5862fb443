export const GAMES = ['harvest', 'rps', 'tictactoe'] as const;
export type Game = (typeof GAMES)[number];
