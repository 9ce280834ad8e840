/** The frames of `yeow-api` 0.5 for services, as functions. One line, like the prelude. */
export const SERVICES = [
  'const service = (frame) => $send("service", frame);',
  'const respond = (r, body) => service({ t: "response", requestId: r.requestId, body });',
  'const register = (refName, callback, isPublic = true) => service({ t: "register", refName, onRequest: keep(callback), public: isPublic });',
  'const provide = (refName, handler) => register(refName, (r) => void respond(r, handler(r.path, JSON.parse(r.body), r)));',
  'const ask = (serviceId, path, body) => new Promise((r) => service({ t: "request", serviceId, path, body, requestId: _registerCallback(r) }));',
  'const subscribe = (serviceId, eventPath, callback) => service({ t: "subscribe", serviceId, eventPath, cb: keep(callback) });',
  'const publish = (token, eventPath, body) => service({ t: "publish", token, eventPath, body });',
  'const onUnload = (hook) => (globalThis.__yeowUnloadCbs ??= []).push(hook);',
  'const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };',
].join(' ');
