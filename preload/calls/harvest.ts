export const harvestCalls = {};
