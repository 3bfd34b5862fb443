import type { VNode } from 'preact';
import { family } from '../../app/family';
import { useAnswer } from '../../ui/use-answer';
import { boxOf, inSight, thingUrl, type Plot } from './things';

/** A thing's drawing, placed on its plot and with ids that no other thing has. */
async function placed(plot: Plot): Promise<string> {
  const drawing = await (await fetch(thingUrl(plot.id))).text();
  const box = boxOf(plot);
  // The river runs off the picture's edge.
  const anchor = plot.id === 'bed-riverbank' ? 'xMinYMax' : 'xMidYMid';
  const place = `x="${box['--left']}" y="${box['--top']}" preserveAspectRatio="${anchor}"`;
  return drawing
    .replace(
      /width=".*?" height=".*?"/,
      `${place} width="${box['--width']}" height="${box['--height']}"`,
    )
    .replaceAll(/ id="|href="#|url\(#/g, `$&${plot.id}-`);
}

async function pictureOf(plots: readonly Plot[]): Promise<string> {
  const things = await Promise.all(plots.map(placed));
  const parts = ['<svg xmlns="http://www.w3.org/2000/svg">', ...things, '</svg>'];
  return URL.createObjectURL(new Blob(parts, { type: 'image/svg+xml' }));
}

/** By the things in them. A farm only grows, so there are few. */
const pictures = new Map<string, Promise<string>>();

/**
 * What the family has earned, as the hub's backdrop. It is one picture, because Chromium keeps a
 * document of half a megabyte for each.
 */
export function FarmScenery(): VNode {
  const plots = inSight(family.value.things);
  const ids = plots.map(({ id }) => id).join();
  const url = useAnswer(() => {
    const picture = pictures.get(ids) ?? pictureOf(plots);
    pictures.set(ids, picture);
    return picture;
  }, [ids]);
  return (
    <div class="farm-box" aria-hidden="true">
      {url && plots.length > 0 && <img class="farm-scenery" src={url} alt="" />}
    </div>
  );
}
