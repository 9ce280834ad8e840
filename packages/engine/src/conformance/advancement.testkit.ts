const granted = { trigger: 'minecraft:impossible' };

export const ADVANCEMENT = {
  key: 'arena:beds',
  definition: {
    display: { icon: { id: 'minecraft:red_bed' }, title: 'Bed breaker', description: 'Break both beds' },
    criteria: { red: granted, blue: granted },
  },
};

/** Those that the client takes to be met. */
export function criteriaSeen(client) {
  let criteria = [];
  for (const { reset, identifiers, progressMapping } of client.got('advancements')) {
    if (reset || identifiers.includes(ADVANCEMENT.key)) criteria = [];
    criteria = progressMapping.find(({ key }) => key === ADVANCEMENT.key)?.value ?? criteria;
  }
  return criteria.flatMap((each) => (each.criterionProgress ? [each.criterionIdentifier] : [])).sort();
}
