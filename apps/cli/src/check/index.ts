export { checkInstalled, checkZip, type ServerFolder, type ZipReport } from './judge.ts';
export { reportAsJson, reportAsText } from './report.ts';
