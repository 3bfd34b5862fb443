export const filesCalls = {};
