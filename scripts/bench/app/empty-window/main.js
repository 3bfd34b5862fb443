// eslint-disable-next-line @typescript-eslint/no-require-imports -- An ES module starts slower.
const { app, BrowserWindow } = require('electron');

app.setPath('userData', app.commandLine.getSwitchValue('data-dir'));
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1100, height: 760 });
  return window.loadURL('data:text/html,<!doctype html><body data-screen="hub">Empty');
});
