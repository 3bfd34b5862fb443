export const rpsCalls = {};
