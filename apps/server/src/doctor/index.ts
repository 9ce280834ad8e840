export { entriesOfServerFolder, reviewSettings } from '../folder/index.ts';
export { type ExamineOptions, examineFolder } from './examine.ts';
export type { Finding, Report, Section, Severity } from './findings.ts';
export { plural } from './plural.ts';
