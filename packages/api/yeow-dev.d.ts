// The types of `yeow-dev`, a module that only `yeow build` provides.
export { getAssetsPath } from '@yeow/api';
