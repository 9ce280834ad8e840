export const dataTasks = {};
