import * as v from 'valibot';
import { MAX_JSON_BYTES } from '../../core/file-limits';
import type { Format, Reading } from './format';
import { withinJsonLimits } from './json-limits';

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export interface StoreShape<State> {
  version: number;
  schema: v.GenericSchema<unknown, State>;
  empty: State;
  /** Brings what an earlier version wrote to today's shape. */
  migrate?: (stored: Record<string, unknown>, version: number) => unknown;
}

/** A JSON object that carries its format's version. */
export function storeFormat<State extends object>(shape: StoreShape<State>): Format<State> {
  const { version, schema, empty, migrate } = shape;
  const reading = (health: Reading<State>['health'], state = empty): Reading<State> => ({
    state,
    problems: [],
    health,
  });
  return {
    maxBytes: MAX_JSON_BYTES,
    empty,
    drops: () => false,
    write: (state) => JSON.stringify({ version, ...state }),
    fits: (_, bytes) => withinJsonLimits(bytes),
    read(bytes) {
      if (!withinJsonLimits(bytes)) return reading('too-large');
      try {
        // Notepad may have added a byte order mark, which the decoder leaves out.
        const stored = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, unknown>;
        const found = v.parse(versioned, stored).version;
        if (found > version) return reading('newer');
        const current = found < version && migrate?.(stored, found);
        return reading('good', v.parse(schema, current || stored, { abortEarly: true }));
      } catch {
        return reading('damaged');
      }
    },
  };
}
