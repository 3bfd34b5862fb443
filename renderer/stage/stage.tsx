import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { showScene } from './show-scene';
import type { StageScene } from './stage-scene';
import './stage.css';

interface StageProps {
  /** Called once. To get a new scene, give the stage a new `key`. */
  createScene: () => StageScene;
  class?: string;
  /** Laid over the canvas. In CSS, `var(--unit)` is one of the scene's units. */
  children?: ComponentChildren;
}

/** Shows a scene as large as it fits, centred. Only one stage is on the page at a time. */
export function Stage({ createScene, class: extra = '', children }: StageProps): VNode {
  const [scene] = useState(createScene);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (holder.current ? showScene(scene, holder.current) : undefined), [scene]);

  const { width, height } = scene.size;
  return (
    <div class={`stage ${extra}`}>
      <div class="stage-box" style={{ '--scene-width': width, '--scene-height': height }}>
        <div class="stage-canvas" ref={holder} />
        {children}
      </div>
    </div>
  );
}
