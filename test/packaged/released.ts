import { releasedFiles } from '../../scripts/package/locations';
import { planSteps } from '../../scripts/package/plan';

export function canBuild(extension: string) {
  return planSteps().some((step) => step.extension === extension && !step.skipped);
}

/** The file in release/ whose name ends so. A missing one fails the test that asks. */
export function released(ending: string) {
  const [file] = releasedFiles(ending);
  if (!file) throw new Error(`release/ has no ${ending}. Run \`npm run package\`.`);
  return file;
}
