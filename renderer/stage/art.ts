const loading = new Map<string, Promise<void>>();
const loaded = new Map<string, HTMLImageElement>();

function load(url: string): Promise<void> {
  const image = new Image();
  image.src = url;
  return image.decode().then(() => void loaded.set(url, image));
}

/** Fetches SVG files once. They stay vectors until a scene draws them at the size it needs. */
export async function loadArt(urls: readonly string[]): Promise<void> {
  for (const url of urls) if (!loading.has(url)) loading.set(url, load(url));
  await Promise.all(urls.map((url) => loading.get(url)));
}

export function areLoaded(urls: readonly string[]): boolean {
  return urls.every((url) => loaded.has(url));
}

export function artImage(url: string): HTMLImageElement {
  const image = loaded.get(url);
  if (!image) throw new Error(`${url} is not in the scene's list of art.`);
  return image;
}
