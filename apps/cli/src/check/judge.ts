import { realpath, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { Script } from 'node:vm';
import { Approvals, forecast } from '@yeow/engine';
import { findPluginFiles, kindOfArchive, PackageError, type PluginPackage, readPluginPackage } from '@yeow/fs-assets';
import { plainText } from '../terminal/plain-text.ts';
import { examine, type PluginFacts } from './facts.ts';

export interface ServerFolder {
  readonly dir: string;
  /** The setting `native-service-require-approval`. */
  readonly requiresApproval: boolean;
}

/** Each problem and warning is a whole message on one line, which is safe to print. */
export interface ZipReport {
  readonly file: string;
  readonly wouldLoad: boolean;
  /** What keeps it from loading. */
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
  /** These two are there if the server can read the zip. */
  readonly zipBytes?: number;
  readonly plugin?: PluginFacts;
}

type Reading = PluginPackage | PackageError;
type Step = (file: string) => void;

interface Judgement {
  reportOn(file: string, reading: Reading, path: string): Promise<ZipReport>;
  /** Why each namesake that gives way to this package is not loaded. */
  displacedBy(pack: PluginPackage): string[];
}

/** Judges each zip that a start of the server would find. It runs no plugin's code, and writes nothing. */
export async function checkInstalled(server: ServerFolder, step: Step = () => {}): Promise<ZipReport[]> {
  const readings = await readInstalled(server, step);
  const { reportOn } = await judgeAmong([...readings.values()], server);
  const reports: ZipReport[] = [];
  for (const [file, reading] of readings) {
    step(file);
    reports.push(await reportOn(file, reading, resolve(server.dir, file)));
  }
  return reports;
}

/** Judges one zip: by itself, or as a start of `server` would with the zip copied into `plugins/Yeow/`. */
export async function checkZip(file: string, server?: ServerFolder, step: Step = () => {}): Promise<ZipReport> {
  const reading = await read('.', file);
  if (reading instanceof PackageError) return refused(file, reading);
  const company = server ? await placeAmongInstalled(reading, server, step) : withStandIns(reading);
  const { reportOn, displacedBy } = await judgeAmong(company, server ?? { dir: '.', requiresApproval: false });
  const own = await reportOn(file, reading, file);
  const report = { ...own, warnings: [...own.warnings, ...displacedBy(reading)] };
  if ((await kindOfArchive(file)) === 'yeow') return report;
  const misnamed = plainText(`${file}: the server loads only files named *.yeow.zip. Rename it.`);
  return { ...report, wouldLoad: false, problems: [misnamed, ...report.problems] };
}

async function judgeAmong(readings: readonly Reading[], { dir, requiresApproval }: ServerFolder): Promise<Judgement> {
  const complaints = new Set<string>();
  const complain = (message: string): void => void complaints.add(message);
  const approvals = new Approvals(dir, { info() {}, warn: complain, error: complain }, async () => requiresApproval);
  const packs = readings.filter((reading): reading is PluginPackage => !(reading instanceof PackageError));
  const outlook = await forecast(packs, approvals, syntaxMistakeIn);

  return {
    async reportOn(file, reading, path) {
      if (reading instanceof PackageError) return refused(file, reading);
      const obstacles = outlook.get(reading) ?? [];
      const { plugin, warnings } = await examine(reading);
      const problems = obstacles.map(({ message }) => message);
      // A file of approvals that cannot be read may be why.
      if (obstacles.some(({ state }) => state === 'unapproved')) problems.push(...complaints);
      return {
        file,
        wouldLoad: obstacles.length === 0,
        problems: problems.map((problem) => plainText(problem)),
        warnings: warnings.map((warning) => plainText(warning)),
        zipBytes: (await stat(path)).size,
        plugin,
      };
    },
    displacedBy: (pack) =>
      [...outlook.values()]
        .flat()
        .flatMap(({ keptInstead, message }) => (keptInstead === pack ? plainText(message) : [])),
  };
}

function refused(file: string, { message }: PackageError): ZipReport {
  return { file, wouldLoad: false, problems: [plainText(message)], warnings: [] };
}

function read(dir: string, file: string): Promise<Reading> {
  return readPluginPackage(dir, file).catch((error: PackageError) => error);
}

async function readInstalled({ dir }: ServerFolder, step: Step): Promise<Map<string, Reading>> {
  const readings = new Map<string, Reading>();
  for (const file of (await findPluginFiles(dir)).zips) {
    step(file);
    readings.set(file, await read(dir, file));
  }
  return readings;
}

/** A zip that is installed already keeps its place in the order. Another takes that of the file with its name. */
async function placeAmongInstalled(pack: PluginPackage, server: ServerFolder, step: Step): Promise<Reading[]> {
  const readings = await readInstalled(server, step);
  const files = [...readings.keys()];
  const paths = await Promise.all(files.map((file) => realpath(resolve(server.dir, file)).catch(() => file)));
  const name = basename(pack.file);
  const place = files[paths.indexOf(await realpath(pack.file))] ?? files.find((file) => basename(file) === name);
  readings.set(place ?? `plugins/Yeow/${name}`, pack);
  return [...readings].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, reading]) => reading);
}

/** Without a server, each dependency is taken to be there and sound. */
function withStandIns(pack: PluginPackage): PluginPackage[] {
  const { name: ownName, depends = [] } = pack.manifest;
  const standIns = depends
    .filter((name) => name.toLowerCase() !== ownName.toLowerCase())
    .map((name) => ({ file: name, code: '', manifest: { ...pack.manifest, name, depends: [], softDepends: [] } }));
  return [pack, ...standIns];
}

/** Compiling a script runs none of it. */
function syntaxMistakeIn({ code }: PluginPackage): string | undefined {
  try {
    new Script(code, { filename: '.yeow/main.js' });
    return undefined;
  } catch (error) {
    // Node puts the place of a syntax error on the first line of its stack.
    const place = (error as Error).stack?.split('\n', 1)[0];
    return `its code does not compile: ${error} (at ${place}). Get or build the plugin again.`;
  }
}
