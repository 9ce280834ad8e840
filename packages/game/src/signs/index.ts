export { isSign, SIGN_LINES, type SignSide } from './sign.ts';
export { MAX_TYPED_LENGTH, Signs } from './signs.ts';
export { signTasks } from './tasks.ts';
