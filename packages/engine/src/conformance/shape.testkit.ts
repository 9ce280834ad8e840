const FORMS = {
  uuid: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
  Key: /^[a-z0-9_.-]+:[a-z0-9_./-]+$/,
};

function typeOf(value) {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : typeof value;
}

function faultsOfMembers({ properties, required = [], additionalProperties }, value, path) {
  const missing = required.filter((name) => value[name] === undefined).map((name) => `${path}.${name} is missing`);
  const wrong = Object.entries(value).flatMap(([name, member]) => {
    const schema = properties?.[name] ?? additionalProperties;
    if (member === undefined) return [];
    return schema ? faultsOf(schema, member, `${path}.${name}`) : [`${path}.${name} is not declared`];
  });
  return [...missing, ...wrong];
}

function faultsOf(schema, value, path) {
  const type = typeOf(value);
  const not = (what) => [`${path} is ${JSON.stringify(value)}, not ${what}`];
  if ('const' in schema) return value === schema.const ? [] : not(schema.const);
  if (!schema.type) return [];
  if (![schema.type].flat().includes(type)) return not(schema.type);
  if (type === 'number' && schema.truncate && !Number.isInteger(value)) return not('whole');
  if (type === 'string' && schema.anyCase?.includes(value) === false) return not(schema.anyCase.join(' | '));
  if (type === 'array') return value.flatMap((each, index) => faultsOf(schema.items, each, `${path}.${index}`));
  return type === 'object' ? faultsOfMembers(schema, value, path) : [];
}

/**
 * How a value that the server gives differs from its declared shape. The catalogue's own checks will not do, since
 * they forgive what a plugin may send: stray members, fractions and any letter case.
 */
export function faultsIn({ schema, notation }, value, path) {
  const form = FORMS[notation.match(/^\w*/)[0]];
  const misspelt = form ? [value].flat().filter((each) => typeof each === 'string' && !form.test(each)) : [];
  return [
    ...faultsOf(schema, value, path),
    ...misspelt.map((each) => `${path} has "${each}", which is no ${notation}`),
  ];
}

/** The same for the fields of an event. */
export function faultsInFields(declared, fields, path) {
  const stray = Object.keys(fields).filter((name) => !(name in declared) && fields[name] !== undefined);
  return [
    ...stray.map((name) => `${path}.${name} is not declared`),
    ...Object.entries<any>(declared).flatMap(([name, shape]) =>
      shape.optional && fields[name] === undefined ? [] : faultsIn(shape, fields[name], `${path}.${name}`),
    ),
  ];
}
