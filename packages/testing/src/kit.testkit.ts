/** A plugin whose code starts on line 2, and has the API as `api`. */
export const plugin = (code, fields = {}) => ({
  name: 'p',
  code: `import * as api from '@yeow/api';\n${code}`,
  ...fields,
});

/** What a plugin or script has logged, without its prefix. */
export const printed = (server, name = 'p') =>
  server.logs.flatMap((line) => (line.startsWith(`[${name}] `) ? line.slice(name.length + 3) : []));
