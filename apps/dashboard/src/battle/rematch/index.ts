import { download } from '../../api/download';
import { onDemand } from '../../ui';

const rematch = download(() => import('./rematch'));

export const Rematch = onDemand(rematch, 'Rematch');
export const WaitingRematch = onDemand(rematch, 'WaitingRematch');
