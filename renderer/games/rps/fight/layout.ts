/** Twenty units to the `--scene-rem` of fight.css, so that it can line up with the scene. */
export const SCENE = { width: 1020, height: 420 };

/** The far edge of the counter. */
export const COUNTER_Y = 314;
