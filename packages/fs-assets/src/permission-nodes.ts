const FS_OPERATIONS = {
  '*': 'read, change and delete files',
  readFile: 'read files as text',
  readBase64: 'read files as bytes',
  writeFile: 'create and replace text files',
  appendFile: 'add text to files',
  writeBase64: 'create and replace binary files',
  appendBase64: 'add bytes to files',
  exists: 'see whether a file exists',
  isDirectory: 'see whether a folder exists',
  stat: 'see the sizes and dates of files',
  delete: 'delete files and folders',
  mkdir: 'create folders',
  list: 'list folders',
  openRead: 'open files to read',
  read: 'read files that it has opened',
  openWrite: 'create, empty and open files to write',
  write: 'write to files that it has opened',
  end: 'finish writing files',
  close: 'close files',
};

const fsNodes = (scope: string, where: string): [string, string][] =>
  Object.entries(FS_OPERATIONS).map(([operation, power]) => [`fs:${scope}.${operation}`, `${power} ${where}`]);

const freeNodes = (prefix: string, operations: string): [string, string][] =>
  operations.split(' ').map((operation) => [prefix + operation, 'do nothing that other plugins may not']);

/**
 * Each node, with what it lets a plugin do: words to follow "It may". Those that need no grant are here too, since
 * manifests written for Yeow 0.5 list them.
 */
export const PERMISSION_NODES: ReadonlyMap<string, string> = new Map([
  ['node', "use Node's modules, and so do all that the server's own user can"],
  ['fs:*', `${FS_OPERATIONS['*']} anywhere on the machine`],
  ...fsNodes('server', "in the server's folder"),
  ...fsNodes('outer', 'anywhere on the machine'),
  ['fs:outer.systemPaths', "learn where the user's home, desktop and temporary folders are"],
  ['fs:outer.getServerPath', "learn where the server's folder is"],
  ['http:*', 'send HTTP requests to any address, and serve HTTP on any free port'],
  ['http:request', 'send blocking HTTP requests to any address'],
  ['http:requestAsync', 'send HTTP requests to any address'],
  ['http:listen', 'take HTTP requests on any free port'],
  ['http:respond', 'answer HTTP requests'],
  ['http:close', 'stop its own HTTP servers'],
  ['service:*', "start programs from its zip, which can do all that the server's own user can"],
  ['service:registerNative', "start programs from its zip, which can do all that the server's own user can"],
  ...freeNodes('fs:plugin.', Object.keys(FS_OPERATIONS).join(' ')),
  ...freeNodes('assets:', '* read readBase64 extract extractDir'),
  ...freeNodes('service:', 'register request response subscribe unsubscribe publish'),
]);
