import type { Plugin } from 'vite';

/**
 * Spares Chromium from drawing the empty page while the script loads. Vite writes the script's tag
 * anew, so the attribute cannot stand in index.html.
 */
export const noBlankFrame: Plugin = {
  name: 'no-blank-frame',
  transformIndexHtml: (html) => html.replace('<script ', '<script blocking="render" '),
};
