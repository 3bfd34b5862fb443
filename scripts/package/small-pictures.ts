import { optimize, type Config, type XastChild, type XastElement, type XastParent } from 'svgo';
import type { Plugin } from 'vite';

const isElement = (node: XastChild): node is XastElement => node.type === 'element';

function elementsIn(parent: XastParent): XastElement[] {
  return parent.children.filter(isElement).flatMap((child) => [child, ...elementsIn(child)]);
}

/**
 * Turns each `<use>` into a copy of what it shows. Chromium would make that copy too, inside a shadow
 * tree that costs more memory and time than the copy itself.
 */
function spellOutUses(root: XastParent): void {
  const byLink = new Map(elementsIn(root).map((node) => [`#${node.attributes.id}`, node]));
  function spellOutIn(parent: XastParent): void {
    for (const node of parent.children.filter(isElement)) {
      const { href = '', x = 0, y = 0, transform = '', ...looks } = node.attributes;
      const copy = node.name === 'use' && structuredClone(byLink.get(href));
      if (copy) {
        for (const part of [copy, ...elementsIn(copy)]) delete part.attributes.id;
        const moved = `${transform} translate(${x} ${y})`;
        // A clip may hold no group.
        if (parent.type === 'element' && parent.name === 'clipPath') {
          copy.attributes.transform = `${moved} ${copy.attributes.transform ?? ''}`;
          Object.assign(node, copy);
        } else {
          const attributes = { ...looks, transform: moved };
          Object.assign(node, { name: 'g', attributes, children: [copy] });
        }
      }
      spellOutIn(node);
    }
  }
  spellOutIn(root);
}

/** The preset then dissolves the groups, and joins the paths that it can. */
const CONFIG: Config = {
  multipass: true,
  plugins: [
    { name: 'spell-out-uses', fn: spellOutUses },
    {
      name: 'preset-default',
      params: { overrides: { convertShapeToPath: { convertArcs: true } } },
    },
  ],
};

export const smallPicture = (drawing: string): string => optimize(drawing, CONFIG).data;

/** The art is kept readable in `assets`, and shipped in the form that Chromium reads most cheaply. */
export const smallPictures: Plugin = {
  name: 'small-pictures',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.svg')) continue;
      file.source = smallPicture(Buffer.from(file.source).toString());
    }
  },
};
