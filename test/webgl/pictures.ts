import { test, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';

const CANVAS_ALONE = `
  body, body * { visibility: hidden !important; transition: none !important }
  body .stage canvas { visibility: visible !important }
  dialog::backdrop { display: none }`;

/** The renderers smooth edges differently, which leaves smaller differences than this. */
const VISIBLE_DIFFERENCE = 48;

/** The canvas as it is on the screen, once it has stopped changing. Kept in test-results/. */
export async function stillPicture(page: Page, name: string) {
  const take = () => page.locator('.stage canvas').screenshot({ style: CANVAS_ALONE });
  let picture = await take();
  for (let same = 0; same < 3;) {
    const next = await take();
    same = next.equals(picture) ? same + 1 : 0;
    picture = next;
  }
  writeFileSync(test.info().outputPath(`${name}.png`), picture);
  return picture;
}

/** The share of pixels that differ visibly. */
export function difference(page: Page, first: Buffer, second: Buffer) {
  return page.evaluate(
    async ([threshold, ...files]) => {
      const [a, b] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(file)]));
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      if (a.length !== b.length) return 1;
      let differing = 0;
      for (let at = 0; at < a.length; at += 4) {
        if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > threshold))
          differing++;
      }
      return differing / (a.length / 4);
    },
    [VISIBLE_DIFFERENCE, first.toString('base64'), second.toString('base64')],
  );
}
