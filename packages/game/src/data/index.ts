export const dataTasks = (_parts: object): object => ({});
