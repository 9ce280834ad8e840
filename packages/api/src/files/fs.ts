import { ask } from '../channels.ts';
import {
  encodingOf,
  type FsData,
  type FsEncoding,
  type Read,
  reader,
  toBase64,
  type WriteFileOptions,
} from '../encoding.ts';
import {
  openRead,
  openWrite,
  type ReadStream,
  type ReadStreamOptions,
  type WriteStream,
  type WriteStreamOptions,
} from './streams.ts';

/** What `stat` tells of a file or folder. */
export interface FileStat {
  /** Whether it is a regular file. */
  readonly isFile: boolean;
  /** Whether it is a folder. */
  readonly isDirectory: boolean;
  /** In bytes. */
  readonly size: number;
  /** When it was last written, in milliseconds since 1970. */
  readonly mtimeMs: number;
  /** When it was created. `writeFile` creates a file anew. */
  readonly ctimeMs: number;
}

/** The files under one folder. Calls take effect in the order made, awaited or not, and writes create their folders. */
export interface FsScope {
  /** Reads a whole file, of up to 64 MiB: as bytes, or as a string if given an encoding. */
  readonly readFile: Read;
  /** Replaces a file, all at once or not at all. Once this resolves, the content is on the disk. */
  writeFile(path: string, data: FsData, encoding?: FsEncoding | WriteFileOptions): Promise<void>;
  /** Adds to the end of a file, which it creates if need be. */
  appendFile(path: string, data: FsData, encoding?: FsEncoding | WriteFileOptions): Promise<void>;
  /** Whether a file or folder is there. */
  exists(path: string): Promise<boolean>;
  /** Whether a folder is there. */
  isDirectory(path: string): Promise<boolean>;
  /** Size, kind and times. Rejects with `not found: <path>`. */
  stat(path: string): Promise<FileStat>;
  /** Removes a file, or a folder with all that is in it. False if nothing was there. */
  deleteFile(path: string): Promise<boolean>;
  /** Creates a folder, and those around it. */
  mkdir(path: string): Promise<void>;
  /** The names in a folder, in no order. Rejects if there is no such folder. */
  list(path: string): Promise<string[]>;
  /** Opens a file of any size, to read it as strings. */
  createReadStream(path: string, options: ReadStreamOptions & { encoding: FsEncoding }): Promise<ReadStream<string>>;
  /** Opens a file of any size, to read it as bytes. */
  createReadStream(path: string, options?: ReadStreamOptions & { encoding?: undefined }): Promise<ReadStream>;
  /** Opens a file of any size, to read it as strings with an encoding, and as bytes without. */
  createReadStream(path: string, options?: ReadStreamOptions): Promise<ReadStream<FsData>>;
  /** Opens a file, to write it a chunk at a time. */
  createWriteStream(path: string, options?: WriteStreamOptions): Promise<WriteStream>;
}

/** The whole machine. Relative paths start at the server's folder. */
export interface OuterFsScope extends FsScope {
  /** The folders of the user who runs the server. */
  systemPaths(): Promise<{ home: string; desktop: string; temp: string }>;
  /** The server's folder, as an absolute path. */
  getServerPath(): Promise<string>;
}

/** The plugin's data folder, and the two wider scopes. */
export interface Fs extends FsScope {
  /** The server's folder. Needs the permission `fs:server.*`, or one for each operation. */
  readonly server: FsScope;
  /** The whole machine. Needs the permission `fs:outer.*`, or one for each operation. */
  readonly outer: OuterFsScope;
}

function scoped(scope: 'plugin' | 'server' | 'outer'): FsScope {
  const writer =
    (verb: 'write' | 'append'): FsScope['writeFile'] =>
    async (path, data, options) => {
      const encoding = encodingOf(options);
      if (typeof data === 'string' && encoding !== 'base64') await ask('fs', `${scope}.${verb}File`, { path, data });
      else await ask('fs', `${scope}.${verb}Base64`, { path, data: toBase64(data, encoding) });
    };
  return {
    readFile: reader('fs', `${scope}.readFile`, `${scope}.readBase64`),
    writeFile: writer('write'),
    appendFile: writer('append'),
    exists: (path) => ask('fs', `${scope}.exists`, { path }),
    isDirectory: (path) => ask('fs', `${scope}.isDirectory`, { path }),
    stat: (path) => ask('fs', `${scope}.stat`, { path }),
    deleteFile: (path) => ask('fs', `${scope}.delete`, { path }),
    mkdir: async (path) => void (await ask('fs', `${scope}.mkdir`, { path })),
    list: (path) => ask('fs', `${scope}.list`, { path }),
    createReadStream: openRead.bind(null, scope) as FsScope['createReadStream'],
    createWriteStream: openWrite.bind(null, scope),
  };
}

/**
 * The files in the plugin's data folder, `plugins/<name>/`. A path that leads out of it is refused.
 *
 * @example
 * const homes = (await fs.exists('homes.json')) ? JSON.parse(await fs.readFile('homes.json', 'utf8')) : {};
 * onUnload(() => fs.writeFile('homes.json', JSON.stringify(homes)));
 */
export const fs: Fs = {
  ...scoped('plugin'),
  server: scoped('server'),
  outer: {
    ...scoped('outer'),
    systemPaths: () => ask('fs', 'outer.systemPaths', {}),
    getServerPath: async () => (await ask<{ path: string }>('fs', 'outer.getServerPath', {})).path,
  },
};

/** The same as {@link FsScope.readFile | fs.readFile}. */
export const readFile: FsScope['readFile'] = fs.readFile;
/** The same as {@link FsScope.writeFile | fs.writeFile}. */
export const writeFile: FsScope['writeFile'] = fs.writeFile;
/** The same as {@link FsScope.appendFile | fs.appendFile}. */
export const appendFile: FsScope['appendFile'] = fs.appendFile;
/** The same as {@link FsScope.exists | fs.exists}. */
export const exists: FsScope['exists'] = fs.exists;
/** The same as {@link FsScope.isDirectory | fs.isDirectory}. */
export const isDirectory: FsScope['isDirectory'] = fs.isDirectory;
/** The same as {@link FsScope.stat | fs.stat}. */
export const stat: FsScope['stat'] = fs.stat;
/** The same as {@link FsScope.deleteFile | fs.deleteFile}. */
export const deleteFile: FsScope['deleteFile'] = fs.deleteFile;
/** The same as {@link FsScope.mkdir | fs.mkdir}. */
export const mkdir: FsScope['mkdir'] = fs.mkdir;
/** The same as {@link FsScope.list | fs.list}. */
export const list: FsScope['list'] = fs.list;
/** The same as {@link FsScope.createReadStream | fs.createReadStream}. */
export const createReadStream: FsScope['createReadStream'] = fs.createReadStream;
/** The same as {@link FsScope.createWriteStream | fs.createWriteStream}. */
export const createWriteStream: FsScope['createWriteStream'] = fs.createWriteStream;
