import { download } from '../../api/download';

export const reviewCode = download(() => import('./review-code'));
