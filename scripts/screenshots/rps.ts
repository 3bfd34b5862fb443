import type { Tour } from './tour';

export const tours: Tour[] = [];
