export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);
