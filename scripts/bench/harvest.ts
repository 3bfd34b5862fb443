import type { Suite } from './figure';
import { frameTimes, heapGrowth } from './harvest-app';
import { autopilotFigures, difficultyCurve, simulationSpeed } from './harvest-rules';

export const run: Suite = async function* () {
  yield* autopilotFigures();
  yield* simulationSpeed();
  yield* difficultyCurve();
  yield* frameTimes();
  yield* heapGrowth();
};
