export { isGranted } from '@yeow/fs-assets/files';
