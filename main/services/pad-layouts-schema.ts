import * as v from 'valibot';
import { LONGEST_PAD_ID, MOST_PAD_LAYOUTS, PAD_CONTROLS } from '../../core/pad-layout';

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));

const partSchema = v.variant('kind', [
  v.object({ kind: v.literal('button'), index }),
  v.object({ kind: v.literal('axis'), index, sign: v.picklist([-1, 1]) }),
  v.object({ kind: v.literal('hat'), index, step: index }),
]);

const layoutSchema = v.object({
  id: v.pipe(v.string(), v.maxLength(LONGEST_PAD_ID)),
  parts: v.record(v.picklist(PAD_CONTROLS), partSchema),
});

export const padLayoutsSchema = v.pipe(v.array(layoutSchema), v.maxLength(MOST_PAD_LAYOUTS));
