export { TablePhoto } from './table-photo';
