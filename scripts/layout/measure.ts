import type { Box } from '../../renderer/input/nearest';

/** An element that text must keep inside, along each axis on which it does not scroll. */
export interface Frame extends Box {
  /** It cuts off what is outside. Otherwise it is only drawn, as a button or a card is. */
  clips: boolean;
  scrollsAcross: boolean;
  scrollsDown: boolean;
}

export interface ShownText {
  text: string;
  /** The classes around it, to find it by. */
  place: string;
  /** About where the ink of each line is. */
  lines: Box[];
  /** From the innermost outwards, ending with the window. */
  frames: Frame[];
  brokenWords: string[];
  /** Text on a toast may lie over the page's. */
  layer: number;
  /** The buttons and key caps of its layer that it does not belong to. */
  otherButtons: Box[];
}

/** Runs in the page, so it can call nothing of this file's. It reads the frontmost dialog or page. */
export function measureText(): ShownText[] {
  const dialogs = [...document.querySelectorAll<HTMLElement>('dialog[open]')];
  dialogs.sort((a, b) => Number(b.dataset.order) - Number(a.dataset.order));
  const front = dialogs[0] ?? document.body;
  const seen = { opacityProperty: true, visibilityProperty: true };
  const layers = [front, ...front.querySelectorAll('[popover]')];
  const buttons = [...front.querySelectorAll('.button, kbd')].filter(
    (button) => button.checkVisibility(seen) && !button.closest('[inert]'),
  );
  const range = document.createRange();
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const shown: ShownText[] = [];

  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const element = node.parentElement;
    if (!node.data.trim() || !element?.checkVisibility(seen)) continue;
    if (element.closest('.visually-hidden, [inert]')) continue;

    // A font's own box is much taller than its letters.
    const halfHeight = parseFloat(getComputedStyle(element).fontSize) * 0.38;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - halfHeight, bottom: middle + halfHeight };
    });

    const words = [...node.data.matchAll(/(?:(?![\u3000-\u9fff])[\p{L}\p{M}])+/gu)];
    const broken = words.filter(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
    });

    const frames: Frame[] = [];
    const classes: string[] = [];
    let isBadge = false;
    for (let around: Element | null = element; around; around = around.parentElement) {
      const style = getComputedStyle(around);
      const clips = style.overflowX !== 'visible' && style.display !== 'inline';
      const isDrawn =
        style.borderTopStyle !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
      if (clips || (isDrawn && !isBadge)) {
        const { left, right, top, bottom } = around.getBoundingClientRect();
        const [scrollsAcross, scrollsDown] = [
          style.overflowX === 'auto',
          style.overflowY === 'auto',
        ];
        frames.push({ left, right, top, bottom, clips, scrollsAcross, scrollsDown });
      }
      if (around.classList.length > 0) classes.push([...around.classList].join('.'));
      if (style.position === 'fixed' || around === front) break;
      // What is pinned to a corner is meant to stick out.
      isBadge ||= style.position === 'absolute';
    }
    const view = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
    frames.push({ ...view, clips: true, scrollsAcross: false, scrollsDown: false });

    const scroller = element.closest('.scroll');
    const layer = element.closest('[popover]') ?? front;
    shown.push({
      text: node.data.trim(),
      place: classes.slice(0, 3).join(' < '),
      lines,
      frames,
      brokenWords: broken.map(([word]) => word),
      layer: layers.indexOf(layer),
      otherButtons: buttons
        .filter((button) => !button.contains(element) && !element.closest('kbd'))
        .filter((button) => (button.closest('[popover]') ?? front) === layer)
        .filter((button) => [null, scroller].includes(button.closest('.scroll')))
        .map((button) => button.getBoundingClientRect().toJSON() as Box),
    });
  }
  return shown;
}
