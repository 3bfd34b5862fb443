import { JOBS, type JobName } from './jobs';

self.onmessage = ({ data }: MessageEvent<{ name: JobName; question: never }>) => {
  self.postMessage(JOBS[data.name](data.question));
};
