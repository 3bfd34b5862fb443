import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface FloatingProps {
  class: string;
  children: ComponentChildren;
}

/** Lies over everything, open dialogs too, and takes neither the focus nor the pointer. */
export function Floating({ class: extra, children }: FloatingProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Showing it anew puts it above a dialog that has opened since.
    element.current?.hidePopover();
    element.current?.showPopover();
  });
  return (
    <div ref={element} popover="manual" class={`floating ${extra}`} role="status">
      {children}
    </div>
  );
}
