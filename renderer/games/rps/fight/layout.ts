/** Twenty units to a rem, so that fight.css can line up with the scene. */
export const SCENE = { width: 1020, height: 420 };

/** The far edge of the counter. */
export const COUNTER_Y = 314;
