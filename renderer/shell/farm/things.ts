import layout from '../../../assets/farm/layout.json';
import type { Standing } from '../../../core/awards/awards';
import type { Thing } from '../../../core/awards/catalogue';
import type { Prize } from '../../../core/awards/nearest';
import type { Direction } from '../../../core/settings';
import { hatUrl } from '../../app/hats';
import { nearest, type Box } from '../../input/nearest';

const URLS = import.meta.glob<string>('../../../assets/farm/*.svg', {
  eager: true,
  import: 'default',
});

/** A thing's box on the backdrop. */
export interface Plot {
  id: Thing;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The earlier stage of the same thing. */
  replaces?: Thing;
}

/** In painting order. */
const PLOTS = layout.things as Plot[];

export const thingUrl = (id: Thing): string => URLS[`../../../assets/farm/${id}.svg`] ?? '';

export const prizeUrl = ({ kind, id }: Prize): string =>
  kind === 'thing' ? thingUrl(id) : hatUrl(id);

export const plotOf = (id?: string): Plot | undefined => PLOTS.find((plot) => plot.id === id);

/** What is to be seen: a later stage stands in the place of an earlier one. */
export function inSight(things: readonly Standing[]): (Plot & Standing)[] {
  const earned = PLOTS.flatMap((plot) => {
    const thing = things.find(({ id }) => id === plot.id);
    return thing ? [{ ...plot, ...thing }] : [];
  });
  return earned.filter(({ id }) => !earned.some(({ replaces }) => replaces === id));
}

function middleOf({ x, y, width, height }: Plot): Box {
  const [across, down] = [x + width / 2, y + height / 2];
  return { left: across, right: across, top: down, bottom: down };
}

/** Goes from middle to middle. Going by edges, as menus do, would never reach a cup on its shelf. */
export function neighbourOf(from: Plot, plots: readonly Plot[], way: Direction): Plot | undefined {
  return plots[nearest(middleOf(from), plots.map(middleOf), way)];
}

/** A plot as shares of the backdrop. */
export function boxOf({ x, y, width, height }: Plot): Record<string, string> {
  return {
    '--left': `${(100 * x) / layout.width}%`,
    '--top': `${(100 * y) / layout.height}%`,
    '--width': `${(100 * width) / layout.width}%`,
    '--height': `${(100 * height) / layout.height}%`,
  };
}
