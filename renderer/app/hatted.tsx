import type { VNode } from 'preact';
import anchors from '../../assets/wardrobe/anchors.json';
import type { Hat } from '../../core/awards/catalogue';
import type { Avatar } from '../../core/settings';
import { hatAnchor, hatUrl, type HatPose } from './hats';

const FACE_UNITS = 128;
const POSE_UNITS = 96;

interface HattedProps {
  /** The picture of `avatar` in `pose`. */
  url: string;
  avatar: Avatar;
  pose: HatPose;
  hat: Hat | undefined;
  class?: string;
}

/** An animal's picture with a hat on. A tall hat rises above the picture's box. */
export function Hatted({ url, avatar, pose, hat, class: extra }: HattedProps): VNode {
  if (!hat) return <img class={extra} src={url} alt="" />;
  const units = pose === 'face' ? FACE_UNITS : POSE_UNITS;
  const { x, y, scale, angle } = hatAnchor(avatar, pose);
  const brim = anchors.hat;
  return (
    <svg
      class={extra}
      viewBox={`0 0 ${units} ${units}`}
      style={{ overflow: 'visible' }}
      data-hat={hat}
      aria-hidden="true"
    >
      <image href={url} width={units} height={units} />
      <image
        href={hatUrl(hat)}
        x={-brim.x}
        y={-brim.y}
        width={brim.width}
        height={brim.height}
        transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
      />
    </svg>
  );
}
