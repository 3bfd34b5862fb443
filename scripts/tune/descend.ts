import { pick, type Random } from '../../core/random';

const BATCH = 128;
const SLOPE_MEMORY = 0.9;
const SIZE_MEMORY = 0.999;

interface Descent<Example> {
  examples: readonly Example[];
  steps: number;
  /** How far a weight moves in a step at first. It falls to nothing by the last. */
  rate: number;
  /** How hard each weight is drawn towards 0, which keeps rare ones from fitting noise. */
  shrink?: number;
  /** Adds to `slopes` how this example's error grows with each weight. */
  addSlopes(example: Example, slopes: Float64Array): void;
}

/** Gradient descent by Adam's rule. It changes `weights` in place. */
export function descend<Example>(
  weights: Float64Array,
  descent: Descent<Example>,
  random: Random,
): void {
  const { examples, steps, rate, shrink = 0 } = descent;
  const slopes = new Float64Array(weights.length);
  const [trends, sizes] = [slopes.slice(), slopes.slice()];
  for (let step = 0; step < steps; step++) {
    slopes.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) descent.addSlopes(pick(random, examples), slopes);
    slopes.forEach((slope, at) => {
      const trend = SLOPE_MEMORY * (trends[at] ?? 0) + (1 - SLOPE_MEMORY) * slope;
      const size = SIZE_MEMORY * (sizes[at] ?? 0) + (1 - SIZE_MEMORY) * slope * slope;
      [trends[at], sizes[at]] = [trend, size];
      const weight = weights[at] ?? 0;
      const pull = trend / (Math.sqrt(size) + 1e-6) + shrink * weight;
      weights[at] = weight - rate * (1 - step / steps) * pull;
    });
  }
}
