import sparkle from '../../../../assets/common/sparkle.svg';
import star from '../../../../assets/common/star-full.svg';
import { SWOOP_REACH } from '../../../../core/harvest/enemies/crow';
import { HIT_DISTANCE } from '../../../../core/harvest/run';
import type { StageScene } from '../../../stage/stage-scene';
import { colour, type ColourName } from '../../../ui/colour';
import { picture } from '../pictures';

/** The pictures that move, by the width at which they are drawn in field units. */
// prettier-ignore
const WIDTHS: [number, string[]][] = [
  [88, ['rabbit-idle', 'rabbit-hop', 'rabbit-front', 'rabbit-front-hop', 'rabbit-back']],
  [88, ['rabbit-back-hop', 'rabbit-hurt', 'rabbit-cheer']],
  [74, ['toadstool', 'toadstool-step', 'beetle', 'beetle-step']],
  [100, ['fox-run-1', 'fox-run-2', 'fox-sleep', 'crow-glide', 'crow-flap', 'crow-swoop']],
  [100, ['crow-shadow', 'bubble']],
  [76, ['carrot', 'corn', 'pumpkin', 'cabbage']],
  [58, ['mound', 'pickup-time', 'pickup-shield', 'pickup-speed']],
  [54, ['shadow']],
  [20, ['puff', 'leaf']],
];

const ART = new Map([
  ...WIDTHS.flatMap(([width, names]) =>
    names.map((name) => [name, { url: picture(name), width }] as const),
  ),
  ['sparkle', { url: sparkle, width: 24 }],
  ['star', { url: star, width: 24 }],
]);

export const ART_URLS = [...ART.values()].map(({ url }) => url);

/** Gives the key of a picture's texture. */
export function texture(scene: StageScene, name: string): string {
  const art = ART.get(name);
  if (!art) throw new Error(`${name} is not among the moving pictures.`);
  return scene.art(art.url, art.width);
}

/** Makes every texture now, so that no frame of play has to. */
export function paintPictures(scene: StageScene): void {
  for (const name of ART.keys()) texture(scene, name);
}

/** A few outlined letters. */
export function label(scene: StageScene, text: string, fill: ColourName): string {
  const key = `harvest-label-${text}-${fill}`;
  if (scene.textures.exists(key)) return key;
  const size = { width: 22 * text.length + 14, height: 40 };
  return scene.paint(key, size, (context) => {
    Object.assign(context, { textAlign: 'center', lineJoin: 'round', lineWidth: 6 });
    context.font = '900 30px "Nunito Variable"';
    context.strokeStyle = colour('soil');
    context.fillStyle = colour(fill);
    context.strokeText(text, size.width / 2, 30);
    context.fillText(text, size.width / 2, 30);
  });
}

/** The ring of light in which a crop or a gift stands. */
export function paintHalo(scene: StageScene): string {
  return scene.paint('harvest-halo', { width: 88, height: 88 }, (context) => {
    context.arc(44, 44, 41, 0, 2 * Math.PI);
    context.fillStyle = '#ffe27a88';
    context.fill();
    Object.assign(context, { strokeStyle: colour('white'), lineWidth: 3 });
    context.stroke();
  });
}

/** The strip that a crow is about to sweep, with arrows along it. */
export function paintLane(scene: StageScene): string {
  const size = { width: 2 * SWOOP_REACH, height: 2 * HIT_DISTANCE };
  return scene.paint('harvest-lane', size, (context) => {
    context.roundRect(2, 2, size.width - 4, size.height - 4, HIT_DISTANCE);
    context.fillStyle = `${colour('berry')}48`;
    context.fill();
    for (let x = 50; x < size.width - 40; x += 56) {
      context.moveTo(x, HIT_DISTANCE - 13);
      context.lineTo(x + 14, HIT_DISTANCE);
      context.lineTo(x, HIT_DISTANCE + 13);
    }
    Object.assign(context, { strokeStyle: colour('berry'), lineWidth: 3, lineCap: 'round' });
    context.stroke();
  });
}
