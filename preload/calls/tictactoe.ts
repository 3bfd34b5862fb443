export const tictactoeCalls = {};
