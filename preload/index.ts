import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { CALLS } from './contract';

function on(name: string, listener: (payload: unknown) => void): () => void {
  // The event itself would hand the page the whole of ipcRenderer.
  const forward = (_event: IpcRendererEvent, payload: unknown): void => listener(payload);
  ipcRenderer.on(`event:${name}`, forward);
  return () => void ipcRenderer.off(`event:${name}`, forward);
}

// Every page begins with these. Asked now, they are answered while the page's script loads.
// The blank page that a window starts with would be refused.
const FIRST_CALLS = location.protocol === 'about:' ? [] : ['launch', 'evening'];
const askedEarly = new Map(FIRST_CALLS.map((name) => [name, ipcRenderer.invoke(name)]));

function ask(name: string, argument: unknown): Promise<unknown> {
  const answer = askedEarly.get(name) ?? ipcRenderer.invoke(name, argument);
  askedEarly.delete(name);
  return answer;
}

const calls = Object.keys(CALLS).map((name) => [name, (argument: unknown) => ask(name, argument)]);

// Each part of a screen listens for itself, which is more than Node's warning expects.
ipcRenderer.setMaxListeners(0);
contextBridge.exposeInMainWorld('arcade', { ...Object.fromEntries(calls), on });
