export { mark, markupOf, type Mark } from './drawing/markup';
