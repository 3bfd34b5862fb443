/* eslint-disable @typescript-eslint/no-require-imports -- Phaser's source is CommonJS. */
// The parts of Phaser that the stage uses. A plugin or a factory registers itself as it loads.
require('../../node_modules/phaser/src/events/EventEmitter');
require('../../node_modules/phaser/src/cameras/2d/CameraManager');
require('../../node_modules/phaser/src/gameobjects/DisplayList');
require('../../node_modules/phaser/src/gameobjects/UpdateList');
require('../../node_modules/phaser/src/gameobjects/graphics/GraphicsFactory');
require('../../node_modules/phaser/src/gameobjects/image/ImageFactory');
require('../../node_modules/phaser/src/scene/ScenePlugin');
require('../../node_modules/phaser/src/tweens/TweenManager');

module.exports = {
  ...require('../../node_modules/phaser/src/const'),
  Core: { Events: require('../../node_modules/phaser/src/core/events') },
  Game: require('../../node_modules/phaser/src/core/Game'),
  Scene: require('../../node_modules/phaser/src/scene/Scene'),
  Scenes: { Events: require('../../node_modules/phaser/src/scene/events') },
};
