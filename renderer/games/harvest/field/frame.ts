import { HEIGHT, WIDTH } from '../../../../core/harvest/units';

/** The border fence stands in a margin round the field. */
export const MARGIN = 32;
export const PICTURE = { width: WIDTH + 2 * MARGIN, height: HEIGHT + 2 * MARGIN };
