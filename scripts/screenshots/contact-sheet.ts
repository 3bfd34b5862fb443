const STYLE = `
  body { margin: 24px; background: #3b2a20; color: #fff7e6; font: 14px sans-serif; }
  section { display: flex; flex-wrap: wrap; gap: 12px; }
  figure { margin: 0; }
  img { display: block; height: 270px; }`;

/** One page that shows every picture, by view. */
export function contactSheet(picturesByView: ReadonlyMap<string, string[]>): string {
  const sections = [...picturesByView].map(([view, files]) => {
    const figures = files.map((file) => {
      const path = `${view}/${file}`;
      return `<figure><a href="${path}"><img src="${path}" alt="" loading="lazy"></a>${file}</figure>`;
    });
    return `<h2>${view}</h2>\n<section>\n${figures.join('\n')}\n</section>`;
  });
  return `<!doctype html>\n<title>Harvest Arcade</title>\n<style>${STYLE}</style>\n${sections.join('\n')}\n`;
}
