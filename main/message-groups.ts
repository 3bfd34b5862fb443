/** How the keys of this process's messages begin. Its copies of the catalogues hold no others. */
export const MESSAGE_GROUPS = [
  'app.name',
  'data.dialog.',
  'game.',
  'harvest.files.',
  'menu.',
  'quit.',
] as const;
